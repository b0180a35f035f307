//! Penpa+ links, game ids and Sudoku files. The drawings here are written by the description of the format, and not by
//! our writer.

use base64::prelude::{BASE64_STANDARD, Engine};
use enpitsu::{Budget, Cell, ErrorKind, Format, Genre, Puzzle, Standing, api};
use serde_json::{Value, json};

/// With the two hidden rings, a sheet of 3x3 cells is 7 wide and has 49 points of each kind.
const POINTS: usize = 49;

fn cell(row: usize, col: usize) -> usize {
    (row + 1) * 7 + col + 1
}

fn packed(text: &str) -> String {
    BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 6))
}

fn unpacked(link: &str, key: &str) -> String {
    let payload = link.split('&').find_map(|part| part.strip_prefix(key)).unwrap();
    String::from_utf8(miniz_oxide::inflate::decompress_to_vec(&BASE64_STANDARD.decode(payload).unwrap()).unwrap())
        .unwrap()
}

/// An editor's link to a board of 3x3 cells.
fn link(title: &str, tags: &[&str], clues: Value, answer: Value) -> String {
    let heading =
        format!("square,3,3,38,0,1,1,152,152,24,24,0,0,0,0,Title: {title},Author: Kei%2C Jo,,One%2DTwo %2E three");
    let (clues, cells) = (clues.to_string().replace("\"number\"", "zN"), "[16,1,1,5,1,1,5,1,1]");
    let text = format!("{heading}\n[0,0,0,0]\n{{}}\n{clues}\n{answer}\n{cells}{}{}", "\n".repeat(12), json!(tags));
    format!("https://example.org/penpa/#m=edit&p={}", packed(&text))
}

fn number(row: usize, col: usize, text: &str) -> Value {
    json!({ "number": { cell(row, col).to_string(): [text, 1, "1"] } })
}

/// The sections of its text.
fn board(puzzle: &Puzzle) -> String {
    let text = puzzle.to_text();
    text[text.find('[').unwrap()..].into()
}

fn read_as(text: &str, genre: &str) -> enpitsu::Reading {
    enpitsu::read_as(text, genre.parse().unwrap()).unwrap()
}

#[test]
fn a_clue_is_known_in_each_way_that_people_draw_it() {
    let (middle, corner) = (cell(2, 2).to_string(), (4 * (cell(2, 2) + POINTS)).to_string());
    let ways = [
        ("kurodoko", "3", json!({ "number": { &middle: [3, 6, "1"] } })),
        ("kurodoko", "3", json!({ "number": { &middle: ["3", 1, "1"] }, "symbol": { &middle: [8, "circle_M", 1] } })),
        ("kurodoko", "?", json!({ "symbol": { &middle: [1, "circle_L", 1] } })),
        ("hashi", "3", json!({ "number": { &middle: ["3", 4, "1"] }, "surface": { &middle: 1 } })),
        ("akari", "#3", json!({ "number": { &middle: ["3", 7, "1"] }, "surface": { &middle: 4 } })),
        ("yajilin", "1<", json!({ "number": { &middle: ["1_1", 1, "2"] }, "surface": { &middle: 3 } })),
        (
            "yajilin",
            "1<",
            json!({ "number": { &middle: ["1", 1, "1"] }, "symbol": { &middle: [[0, 0, 1, 0, 0, 0, 0, 0], "arrow_fouredge_B", 2] } }),
        ),
        ("tatamibari", "+", json!({ "symbol": { &middle: [5, "line", 1] } })),
        ("tatamibari", "+", number(2, 2, "+")),
        ("numberlink", "2", number(2, 2, "B")),
        ("heyawake", "2", number(2, 2, "2")),
        ("heyawake", "2", json!({ "numberS": { &corner: ["2", 1] } })),
    ];
    for (genre, token, clues) in ways {
        let reading = read_as(&link("", &[], clues, json!({})), genre);
        let found = Vec::from_iter(
            reading
                .puzzle
                .clues()
                .map(|(place, clue)| (reading.puzzle.name(place).replace("room-", ""), clue.to_string())),
        );
        assert_eq!((found, reading.warnings), (vec![("r2c2".into(), token.into())], Vec::new()), "{genre}");
    }
}

#[test]
fn a_link_keeps_its_words_and_its_answer_and_names_what_is_left_out() {
    let mut clues = number(1, 1, "2");
    (clues["surface"], clues["thermo"]) =
        (json!({ cell(3, 1).to_string(): 3, "0": 4 }), json!([[cell(2, 3), cell(3, 3)]]));
    let reading = enpitsu::read(&link(
        "A &lt;b&gt; day",
        &["nurikabe"],
        clues,
        json!({ "surface": { cell(2, 1).to_string(): 8 } }),
    ))
    .unwrap();
    let headers = ["title", "author", "rules"].map(|key| reading.puzzle.header(key).unwrap());
    assert_eq!(headers, ["A <b> day", "Kei, Jo", "One Two & three"]);
    assert_eq!(reading.answer.get(Cell::new(1, 0)), Some(1));
    let starts = Vec::from_iter(reading.warnings.iter().map(|warning| warning.split(" means").next().unwrap()));
    assert_eq!(starts, ["the thermometer at r2c3", "the shading at r3c1"]);
}

#[test]
fn the_user_wins_over_the_title_and_that_over_the_tag() {
    let drawn = |title| link(title, &["slitherlink"], number(1, 1, "2"), json!({}));
    let genre = |reading: enpitsu::Reading| (reading.puzzle.genre().id(), reading.warnings.len());
    assert_eq!(genre(enpitsu::read(&drawn("Monday")).unwrap()), ("slitherlink", 0));
    assert_eq!(genre(enpitsu::read(&drawn("Fillomino 12")).unwrap()), ("fillomino", 1));
    assert_eq!(genre(enpitsu::read(&drawn("Slitherlink (Liar)")).unwrap()), ("slitherlink", 1));
    assert_eq!(genre(read_as(&drawn("Fillomino 12"), "bag")), ("bag", 0));
}

#[test]
fn with_no_genre_the_error_lists_those_that_fit() {
    // Of the genres with pearls, only Masyu has one solution here.
    let pearls =
        json!({ "symbol": { cell(1, 1).to_string(): [2, "circle_L", 1], cell(3, 2).to_string(): [1, "circle_L", 1] } });
    let request = json!({ "puzzle": link("", &[], pearls, json!({})) });
    let response = api::respond("solve", &request, &Budget::unlimited());
    assert_eq!((&response["kind"], &response["genres"][0]), (&"unknown-genre".into(), &"masyu".into()));
    assert!(!response["genres"].as_array().unwrap().contains(&"nurikabe".into()));
    let named = json!({ "puzzle": request["puzzle"], "bare": "masyu" });
    assert_eq!(api::respond("solve", &named, &Budget::unlimited())["status"], "unique");
}

#[test]
fn a_link_that_cannot_be_read_is_refused_with_the_cause() {
    let address = |text: &str| format!("https://example.org/?m=solve&p={}", packed(text));
    let whole = link("", &["nurikabe"], number(1, 1, "2"), json!({}));
    for (text, cause) in [
        (address("hex,3,3"), "of the type `hex`"),
        (address("3,3,38"), "oldest format"),
        (address("square,3,3\n[]\n\n{}\n\n[]"), "list of cells"),
        (address(&" ".repeat(enpitsu::MAX_INPUT + 1)), "more than the limit"),
        (whole[..whole.len() - 20].into(), "cut short"),
        ("https://tinyurl.com/abcdef".into(), "shortened link"),
    ] {
        let said = enpitsu::read(&text).unwrap_err().to_string();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn our_link_checks_the_one_solution_and_keeps_text_as_text() {
    let puzzle: Puzzle = "nurikabe\ntitle: <i>Towers</i>, 100%2C zN\n[grid]\n1..\n..2\n1..".parse().unwrap();
    let several = enpitsu::convert(&puzzle, &puzzle.blank_answer(), Format::Penpa, &Budget::unlimited()).unwrap();
    assert!(!several.text.contains("&a=") && several.warnings[0].contains("no answer check"));
    assert!(!unpacked(&several.text, "p=").contains("<i>"));
    assert_eq!(enpitsu::read(&several.text).unwrap().puzzle.to_text(), puzzle.to_text());

    let puzzle: Puzzle = "nurikabe\n[grid]\n...\n.1.\n...".parse().unwrap();
    let written = enpitsu::convert(&puzzle, &puzzle.blank_answer(), Format::Penpa, &Budget::unlimited()).unwrap();
    assert_eq!(unpacked(&written.text, "a="), r#"[["16","17","18","23","25","30","31","32"],[],[],[],[],[]]"#);
}

#[test]
fn variations_and_examples_come_back_from_penpa() {
    let varied = [
        "nanro\nvariant: doubleback, outside\nadd: no-four\ndrop: no-2x2\n[rooms]\nAAB\nACB\n[room-numbers]\n2..\n..?\n[outside]\ntop: 1 . 2",
        "sudoku\nadd: diagonals\n[rooms]\nAAAB\nCABB\nCCDB\nCDDD\n[cages]\nAA.B\nAACC\n.D.C\nEEEE\n[cage-sums]\n. 10 . 1\n. . . .\n. 2 . 6\n. . . .",
        "sudoku\ndrop: box-distinct\nrules: As ever.\n[grid]\n1..\n...\n...",
    ];
    let examples = Genre::all().into_iter().map(Genre::example);
    for puzzle in varied.iter().map(|text| text.parse().unwrap()).chain(examples) {
        match enpitsu::write(&puzzle, &puzzle.blank_answer(), Format::Penpa) {
            Ok(written) => {
                let back = enpitsu::read(&written.text).unwrap();
                assert_eq!(
                    (back.puzzle.genre(), back.puzzle.rules(), back.warnings),
                    (puzzle.genre(), puzzle.rules(), Vec::new())
                );
                assert_eq!(back.puzzle.header("rules"), puzzle.header("rules"));
                assert_eq!(back.puzzle.rooms(), puzzle.rooms());
            }
            Err(_) => assert!(
                enpitsu::write(&puzzle, &puzzle.blank_answer(), Format::Link).is_err()
                    && puzzle.departures().is_empty()
            ),
        }
    }
}

#[test]
fn game_ids_go_both_ways() {
    for (game, id, sections) in [
        ("loopy", "3x2t0:a30c", "[grid]\n. 3 0\n. . .\n"),
        ("pearl", "3x2:BcWa", "[grid]\n* . .\n. o .\n"),
        ("lightup", "3x1:Ba2", "[grid]\n #  . #2\n"),
        ("range", "3x1:2_12a", "[grid]\n 2 12  .\n"),
        ("slant", "1x1:a1b", "[points]\n. 1\n. .\n"),
        ("singles", "2x2:1221", "[grid]\n1 2\n2 1\n"),
        ("bridges", "3x1m2:2a2", "[grid]\n2 . 2\n"),
        ("galaxies", "3x1:aC", "[grid]\no . .\n[clues]\nr1c2-r1c3=*\n"),
        ("towers", "2:1///2////,c1", "[grid]\n. 1 . .\n. . . .\n. . 1 .\n. . 2 .\n"),
        ("keen", "2:b__,m2m2", "[rooms]\nA A\nB B\n[room-numbers]\n2 .\n2 .\n"),
        ("tents", "2x2:ab,1,0,1,0", "[grid]\n. 1 0\n1 . T\n0 . .\n"),
        ("pattern", "3x1:1//1/1.1", "[rows]\n1 1\n[columns]\n1\n0\n1\n"),
        ("solo", "2x2:1_2n", "[grid]\n1 2 . .\n. . . .\n. . . .\n. . . .\n"),
    ] {
        let page = format!("https://example.org/puzzles/js/{game}.html#{}", id.replace(':', "%3A"));
        for text in [format!("{game}:{id}"), page] {
            let puzzle: Puzzle = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!(board(&puzzle), sections, "{text}");
            assert_eq!(enpitsu::write(&puzzle, &puzzle.blank_answer(), Format::Tatham).unwrap().text, id);
        }
    }
}

#[test]
fn a_game_id_is_never_read_under_other_rules() {
    let killer: Puzzle = "2x2xk:p,_a______abaa_aaa,4_6a7a3_4a9b7d".parse().unwrap();
    assert_eq!((killer.variants(), killer.cages().len()), (vec!["diagonal", "killer"], 7));
    for text in [
        "loopy:3x2t1:a30c",
        "bridges:3x1m3:2a2",
        "keen:2:b__,a3m2",
        "loopy:3x2t0:a30",
        "loopy:3x2t0#1234",
        "mines:3x3:a",
    ] {
        assert!(text.parse::<Puzzle>().is_err(), "{text}");
    }
    let either = "3x1:2_2a".parse::<Puzzle>().unwrap_err();
    assert_eq!((either.kind(), either.fitting_genres().len()), (ErrorKind::UnknownGenre, 2));
    for text in ["slitherlink\nvariant: full\n[grid]\n3 3", "fillomino\n[grid]\n4 .\n. ."] {
        let puzzle: Puzzle = text.parse().unwrap();
        let refusal = enpitsu::write(&puzzle, &puzzle.blank_answer(), Format::Tatham).unwrap_err();
        assert_eq!(refusal.kind(), ErrorKind::Unrepresentable);
    }
}

#[test]
fn sudoku_files_are_read_as_their_programs_save_them() {
    let rows = [
        "1.......2",
        ".........",
        ".........",
        ".........",
        "....3....",
        ".........",
        ".........",
        ".........",
        "4.......5",
    ];
    let (plain, line) = (rows.join("\r\n"), rows.concat());
    let barred = rows.map(|row| format!("|{}|{}|{}|", &row[..3], &row[3..6], &row[6..]));
    let framed = barred.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join("\n|---+---+---|\n");
    let expected = board(&plain.parse().unwrap());
    for (file, author) in [
        (format!("#AKei\r\n#Uhttp://example.org/p?a/1/2\r\n{plain}"), Some("Kei")),
        (format!("[Properties]\nAuthor=Kei\n[Puzzle]\n{plain}\n[State]\n{}", plain.replace('.', "7")), Some("Kei")),
        (format!("*-----------*\n{framed}\n*-----------*\n\nI017\nE0204"), None),
        (plain.replace('.', "X"), None),
        (format!("{line}  ED=7.2/1.2/1.2"), None),
        (format!("{} # a hard one", line.replace('.', "0")), None),
    ] {
        let reading = enpitsu::read(&file).unwrap_or_else(|error| panic!("{error}\n{file}"));
        assert_eq!((board(&reading.puzzle), reading.puzzle.header("author")), (expected.clone(), author));
        assert_eq!(enpitsu::check(&reading.puzzle, &reading.answer).status, Standing::Incomplete);
    }
}

#[test]
fn a_damaged_sudoku_file_says_what_is_wrong() {
    let rest = "1........\n".repeat(8);
    for head in ["[Puzzle]", "#AKei"] {
        for (row, fault) in
            [("1.......", "line 2"), ("1.........", "this one has 10"), ("", "this one has 8"), ("1.z......", "r1c3")]
        {
            let error = enpitsu::read(&format!("{head}\n{row}\n{rest}")).unwrap_err().to_string();
            assert!(error.contains(fault), "{head} {row}: {error}");
        }
    }
}
