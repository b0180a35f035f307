//! Walkthroughs, hints and guides, in both languages.

use super::*;

fn texts(line: &Value, field: &str) -> Vec<String> {
    line[field].as_array().unwrap().iter().map(|item| item["text"].as_str().unwrap().to_string()).collect()
}

/// Text with no blanks, since long paragraphs are wrapped.
fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
fn people_get_the_passages_unless_they_ask_for_every_step() {
    let nanro = example("nanro");
    let explained = line(&["explain", "-"], &nanro);
    for (flags, field) in [(&[][..], "passages"), (&["--steps"], "steps")] {
        let page = squeezed(&shown(&[&["explain", "-"], flags].concat(), &nanro));
        texts(&explained, field).iter().for_each(|text| assert_has(&page, &squeezed(text)));
    }
    assert!(texts(&explained, "passages").len() < texts(&explained, "steps").len());
}

#[test]
fn a_hint_comes_in_three_stages() {
    let nanro = example("nanro");
    let whole = line(&["hint", "-"], &nanro);
    let parts = [&whole["name"], &whole["step"]["text"]].map(|part| squeezed(part.as_str().unwrap()));
    let given_away = |stage| {
        let page = squeezed(&shown(&["hint", "--stage", stage, "-"], &nanro));
        parts.clone().map(|part| page.contains(&part))
    };
    assert_eq!(["where", "technique"].map(given_away), [[false, false], [true, false]]);
    assert!(given_away("why")[1]);
}

#[test]
fn each_technique_is_used_by_its_example() {
    let techniques = lines(&["techniques", "slitherlink"], "");
    assert!(techniques.iter().any(|technique| technique["technique"] == "corner-three"));
    for technique in techniques {
        let grade = line(&["grade", "-"], technique["example"].as_str().unwrap());
        assert!(grade["techniques"].as_array().unwrap().contains(&technique["technique"]), "{technique}");
    }
}

#[test]
fn reports_speak_japanese() {
    let is_kana = |letter: char| ('ぁ'..='ヺ').contains(&letter);
    for verb in ["solve", "check", "explain", "hint", "grade", "review"] {
        let page = shown(&[verb, "--lang", "ja", "-"], example("masyu"));
        let has_english = [" the ", " is ", " of "].iter().any(|word| page.contains(word));
        assert!(page.contains(is_kana) && !has_english, "{verb}: {page}");
    }
    for verb in ["rules", "techniques"] {
        assert!(shown(&[verb, "masyu", "--lang", "ja"], "").contains(is_kana), "{verb}");
    }
    assert_has(shown(&["rules", "masyu", "--lang", "fr"], ""), "choose en or ja");
}

#[test]
fn uniqueness_is_assumed_only_on_request() {
    let techniques = lines(&["techniques", "numberlink"], "");
    let assuming = techniques.iter().find(|technique| technique["assumes_uniqueness"] == true).unwrap();
    let is_used = |flags: &[&str]| {
        let explained = line(&[&["explain", "-"], flags].concat(), assuming["example"].as_str().unwrap());
        explained["steps"].as_array().unwrap().iter().any(|step| step["technique"] == assuming["technique"])
    };
    assert_eq!([is_used(&[]), is_used(&["--assume-unique"])], [false, true]);
}
