//! Input as people bring it gives the same puzzle as the clean form.

use enpitsu::{Format, Puzzle};

use super::*;

pub const TO_TEXT: [&str; 4] = ["convert", "--to", "text", "-"];

fn written(puzzle: &Puzzle, format: Format) -> Option<String> {
    enpitsu::write(puzzle, &puzzle.blank_answer(), format).ok().map(|written| written.text)
}

fn full_width(text: &str) -> String {
    let widen = |c: char| match c {
        '!'..='~' => char::from_u32(c as u32 + 0xfee0).unwrap(),
        ' ' => '\u{3000}',
        _ => c,
    };
    text.chars().map(widen).collect()
}

#[test]
fn links_in_any_wrapping() {
    for link in Genre::all().into_iter().filter_map(|genre| written(&genre.example(), Format::Link)) {
        let query = link.split_once('?').unwrap().1;
        let (name, rest) = query.split_once('/').unwrap();
        let forms = [
            link.clone(),
            format!("http://pzv.jp/p.html?{query}"),
            format!("fork.example/p?{query}"),
            query.to_string(),
            format!("https://puzz.link/p?{name}_edit/{rest}"),
            format!("https://puzz.link/p?{}/{rest}", name.to_uppercase()),
            format!("https://puzz.link/p?{}=&fbclid=x", query.replace('/', "%2F")),
            format!("{link}&utm_source=chat"),
            format!("<{link}>"),
            format!("\"{link}\","),
            format!("- [Monday's puzzle]({link})"),
            full_width(&link),
        ];
        let results = lines(&TO_TEXT, format!("Puzzles of the week\n\n{}", forms.join("\r\n")));
        assert_eq!(results.len(), forms.len(), "{link}");
        for (result, form) in results.iter().zip(&forms) {
            assert_eq!(result["puzzle"], link.parse::<Puzzle>().unwrap().to_text(), "{form}: {result}");
            assert!(result["warnings"].is_null(), "{form}: {result}");
        }
    }
}

#[test]
fn files_in_any_encoding() {
    for puzzle in Genre::all().into_iter().map(Genre::example) {
        for text in [Format::Text, Format::Pzprv3].into_iter().filter_map(|format| written(&puzzle, format)) {
            let expected = text.parse::<Puzzle>().unwrap().to_text();
            let utf16 = |order: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(order).collect();
            let (first, rest) = text.split_once('\n').unwrap();
            let mut forms: Vec<Vec<u8>> = vec![
                format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
                format!("\n\n{}\n{}", first.to_uppercase(), rest.replace('\n', " \n\n")).into(),
                full_width(&text).into(),
                utf16(u16::to_le_bytes),
                utf16(u16::to_be_bytes),
            ];
            let wide = full_width(&text);
            let (japanese, _, is_lossy) = encoding_rs::SHIFT_JIS.encode(&wide);
            forms.extend((!is_lossy).then(|| japanese.to_vec()));
            if written(&puzzle, Format::Link).is_some() {
                forms.push(text.replace(' ', "\t").into());
            }
            if first.starts_with("pzprv3") {
                forms.push(format!("{text}history:{{\"type\":\"pzpr\",\"datas\":[]}}\n").into());
            }
            for (index, form) in forms.iter().enumerate() {
                let result = line(&TO_TEXT, form);
                assert_eq!(result["puzzle"], expected, "form {index}: {result}");
            }
        }
    }
}

#[test]
fn sudoku_with_no_header() {
    let digits: String = (0..81).map(|index| if index % 4 == 0 { '.' } else { char::from(b'1' + index % 9) }).collect();
    let rows: Vec<&str> = (0..9).map(|row| &digits[9 * row..][..9]).collect();
    let expected = line(&TO_TEXT, format!("sudoku\n[grid]\n{}", rows.join("\n")))["puzzle"].take();
    let cells = |gap: &str| {
        let row = |row: &&str| row.chars().map(String::from).collect::<Vec<_>>().join(gap).replace('.', "");
        rows.iter().map(row).collect::<Vec<_>>().join("\r\n")
    };
    let boxed: Vec<String> =
        rows.iter().map(|row| format!("| {} | {} | {} |", &row[..3], &row[3..6], &row[6..])).collect();
    let boxed = boxed.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join("\n+-----+-----+-----+\n");
    for form in [digits.clone(), digits.replace('.', "0"), rows.join("\n"), boxed, cells(","), cells("\t"), cells(";")]
    {
        assert_eq!(line(&TO_TEXT, &form)["puzzle"], expected, "{form}");
    }
    assert_has(&line(&TO_TEXT, &digits[1..])["error"], "this has 80");
}

#[test]
fn a_bare_grid_needs_its_genre() {
    assert_has(&line(&TO_TEXT, "3,,12\n,2,")["error"], "on a line above it");
    let named = |genre| line(&["convert", "--to", "text", "--genre", genre, "-"], "3,,12\n,2,");
    assert_eq!(named("nurikabe")["puzzle"], "nurikabe\n[grid]\n 3  . 12\n .  2  .\n");
    assert_has(&named("slitherlink")["error"], "line 1");
    assert_has(&named("nanro")["error"], "has rooms");
}

#[test]
fn doubtful_links_are_named() {
    for (link, field, message) in [
        ("slither/3/3/d", "warnings", "cut short"),
        ("slither/v:/2/1/33", "warnings", "`v:`"),
        ("https://puzz.link/p?nurikab/2/2/j", "error", "did you mean `nurikabe`?"),
        ("slither/z/2/1/33", "warnings", "flag `z` is not known"),
        ("https://puzz.link/p?aquarium/4/4/", "error", "a puzz.link genre that enpitsu does not have"),
        ("https://other.example/play?problem=3", "error", "another site, `other.example`"),
        ("https://other.example/play?problem=3/3/1_2", "error", "another site"),
        ("https://other.example/puzzles/3", "error", "another site"),
        ("https://puzz.link/p?tasquare/2/2/j", "error", "a puzz.link genre that enpitsu does not have"),
    ] {
        assert_has(&line(&["solve", link], "")[field], message);
    }
}

#[test]
fn a_folder_is_read_in_order() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("b.txt", MULTIPLE), ("a.txt", UNIQUE), (".hidden", "?"), ("c.bin", "\0\0\0")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let results = lines(&["solve", folder.path().to_str().unwrap()], "");
    assert_eq!(results.iter().map(|result| &result["status"]).collect::<Vec<_>>(), ["unique", "multiple", "error"]);
}

#[test]
fn a_grid_needs_a_cell() {
    for genre in ["makkuro", "nansuke", "nurikabe"] {
        assert_has(&line(&["solve", "-"], format!("{genre}\n[grid]\n,"))["error"], "line 3, column 1: expected a row");
    }
}

#[test]
fn a_link_in_a_header_is_not_the_puzzle() {
    for header in ["comment", "see"] {
        for section in ["[grid]\n", ""] {
            let text = format!("nurikabe\n{header}: a sequel to {UNIQUE}\n{section}2 . .\n. . .\n. . .");
            let result = line(&TO_TEXT, &text);
            assert_eq!(result["genre"], "nurikabe", "{text}");
            assert_eq!(line(&TO_TEXT, result["puzzle"].as_str().unwrap())["puzzle"], result["puzzle"]);
            assert_eq!(text.parse::<Puzzle>().unwrap().genre().id(), "nurikabe");
        }
    }
    assert_has(&line(&TO_TEXT, format!("nurikab\ncomment: {UNIQUE}\n[grid]\n2 ."))["error"], "did you mean");
}

#[test]
fn a_puzzle_may_stand_in_a_fence_or_under_a_title() {
    for puzzle in Genre::all().into_iter().map(Genre::example) {
        for text in [Format::Text, Format::Pzprv3].into_iter().filter_map(|format| written(&puzzle, format)) {
            let expected = text.parse::<Puzzle>().unwrap().to_text();
            for form in [
                format!("Try this:\n```text\n{text}```\nHave fun"),
                format!("# one\nFor Monday\n{text}"),
                text.replace('\n', "\r"),
            ] {
                assert_eq!(line(&TO_TEXT, &form)["puzzle"], expected, "{form}");
            }
        }
    }
}

#[test]
fn escapes_in_a_link_are_undone() {
    for link in ["nurikabe/17/17/%2B100", "nurikabe/17/17/+100&amp;utm=1", "from=x&amp;nurikabe/17/17/+100"] {
        assert_has(&line(&TO_TEXT, format!("https://puzz.link/p?{link}"))["puzzle"], "256");
    }
}

#[test]
fn convert_keeps_the_mark_of_extra_rules() {
    for link in ["https://puzz.link/p?slither/v:/2/1/3d", "https://puzz.link/p?slither/v:liar%20rows/f/2/1/3d"] {
        for format in ["link", "pzprv3", "text"] {
            let there = line(&["convert", "--to", format, link], "");
            let back = line(&["convert", "--to", "link", "-"], there["puzzle"].as_str().unwrap());
            assert_eq!(back["puzzle"], link, "{there}");
            assert_has(&back["warnings"], "`v:`");
        }
    }
}

#[test]
fn a_file_in_a_link_keeps_its_author() {
    let file = "https://puzz.link/p?pzprv3/nurikabe/1/2/1%20.%20/";
    let info = "info:{/%20%22metadata%22:{%22author%22:%22O'Neil%20(Jr),%20a%2Fb%22}/}";
    for form in [format!("{file}{info}"), format!("[one]({file}{info})"), format!("'{file}{info}',")] {
        assert_has(line(&TO_TEXT, &form)["puzzle"].as_str().unwrap(), "author: O'Neil (Jr), a/b\n");
    }
    assert_has(&line(&TO_TEXT, format!("{file}{}", &info[..30]))["warnings"], "author and source are not read");
}

#[test]
fn rare_parts_of_pzprv3_files() {
    // The loop visits a `?`, as two of the three loops on this board do.
    let masyu = "pzprv3\nmashu\n2\n3\n- . .\n. . .\n0 0\n0 0\n0 0 0\n";
    assert_eq!(line(&["solve", "--count", "9", "-"], masyu)["count"], 2);
    assert_has(&line(&["convert", "--to", "pzprv3", "-"], masyu)["puzzle"], "- . .");
    let notes = line(&TO_TEXT, "pzprv3.1\nshimaguni\n1\n2\n0\n1 .\n. .\n[1,,,] .\n");
    assert_eq!((&notes["status"], &notes["warnings"]), (&"ok".into(), &Value::Null));
}
