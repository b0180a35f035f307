//! The manual's gallery and guides come from the genres themselves. Run with `ENPITSU_BLESS=1` to write them anew.

use std::path::Path;

use enpitsu::{Budget, Genre, Language, Scene, api};
use serde_json::Value;

fn keep_current(name: &str, content: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(name);
    if std::env::var_os("ENPITSU_BLESS").is_some() {
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
    }
    assert!(std::fs::read_to_string(&path).is_ok_and(|old| old == content), "docs/{name} is out of date");
}

fn entries(list: &Value, line: impl Fn(&Value) -> String) -> String {
    list.as_array().unwrap().iter().map(line).collect()
}

fn section(genre: Genre) -> String {
    let (id, about) = (genre.id(), api::describe(genre));
    let text = |value: &Value| value.as_str().unwrap().to_string();
    let clues =
        entries(&about["clues"], |form| format!("- Clue, {}: {}\n", text(&form["name"]), text(&form["tokens"])));
    let variants = entries(&about["variants"], |variant| {
        format!("- Variant `{}`: {}\n", text(&variant["name"]), text(&variant["text"]))
    });
    let paragraphs = [
        format!("## {}", genre.name()),
        format!("`{id}`, also {}. Usual size: {}.", genre.aliases().join(", "), genre.usual_size()),
        format!("![An example](gallery/{id}.svg) ![Its solution](gallery/{id}-solved.svg)"),
        entries(&about["rules"], |rule| format!("1. {} (`{}`)\n", text(&rule["text"]), text(&rule["rule"]))),
        text(&about["notes"]),
        clues + &variants,
        format!("```\n{}```", text(&about["example"])),
    ];
    paragraphs.iter().filter(|part| !part.is_empty()).map(|part| format!("\n{}\n", part.trim_end())).collect()
}

#[test]
fn the_gallery_is_current() {
    let link = |genre: &Genre| format!("[{}](#{})", genre.name(), genre.name().to_lowercase().replace(' ', "-"));
    let mut page = format!(
        "# Genres\n\nEach genre's rules, with the ids that `check` and `explain` name, and an example in the \
         [text format](formats.md).\n`enpitsu rules GENRE` prints the same. A test writes this page from the code.\n\n{}\n",
        Genre::all().iter().map(link).collect::<Vec<_>>().join(" ·\n")
    );
    for genre in Genre::all() {
        let puzzle = genre.example();
        let solution = enpitsu::solve(&puzzle, &Budget::unlimited()).solutions[0].without_marks(&puzzle);
        for (suffix, answer) in [("", puzzle.blank_answer()), ("-solved", solution)] {
            keep_current(&format!("gallery/{}{suffix}.svg", genre.id()), &Scene::new(&puzzle, &answer).to_svg());
        }
        page += &section(genre);
    }
    keep_current("genres.md", &page);
}

#[test]
fn the_guides_are_current() {
    let mut index = String::from(
        "# Techniques\n\nThe patterns and named techniques of each genre, each with a step that uses it. `enpitsu techniques GENRE` \
         prints the same,\nand with `-o` writes it as HTML or PDF, in English or Japanese. A test writes these pages from the code.\n\n\
         | Genre | Techniques |\n| --- | ---: |\n",
    );
    for genre in Genre::all() {
        let (id, techniques) = (genre.id(), genre.techniques(Language::English));
        if techniques.is_empty() {
            continue;
        }
        index += &format!("| [{}](techniques/{id}.md) | {} |\n", genre.name(), techniques.len());
        let mut page =
            format!("# {}: techniques\n\n[How to read the pictures](../explanations.md#pictures).\n", genre.name());
        for technique in techniques {
            let (step, scene) = technique.illustration(&Budget::unlimited()).unwrap();
            let picture = format!("{id}/{}.svg", technique.id);
            keep_current(&format!("techniques/{picture}"), &scene.to_svg());
            let (initial, rest) = technique.name.split_at(technique.name.ceil_char_boundary(1));
            page += &format!(
                "\n## {}{rest}\n\n`{}`, tier {}. {}\n\n![A step that uses it]({picture})\n\n{}\n",
                initial.to_uppercase(),
                technique.id,
                technique.tier,
                technique.text,
                step.text
            );
        }
        keep_current(&format!("techniques/{id}.md"), &page);
    }
    keep_current("techniques.md", &index);
}
