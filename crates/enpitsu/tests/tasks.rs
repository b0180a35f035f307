//! Questions, the scoring of replies, moves and twins.

use enpitsu::{Answer, Budget, Genre, Language, Puzzle, Standing, api, judge_move, question, reply};
use rand::{Rng, SeedableRng};
use serde_json::json;

fn score(puzzle: &Puzzle, reply: &str) -> f64 {
    enpitsu::score(puzzle, reply, &Budget::unlimited()).unwrap().score
}

fn solution(puzzle: &Puzzle) -> Answer {
    enpitsu::solve(puzzle, &Budget::unlimited()).solutions.remove(0)
}

fn examples() -> impl Iterator<Item = Puzzle> {
    Genre::all().into_iter().map(Genre::example)
}

/// An answer as models wrap it.
fn dressed(answer: &str) -> Vec<String> {
    let rows: Vec<Vec<&str>> = answer.lines().map(|row| row.split(' ').collect()).collect();
    let mut replies = vec![
        answer.to_string(),
        format!("Let me think about r1c1 and r2c2.\n\n```text\n{answer}\n```\nThis is the answer\nDone"),
        format!("<answer>{answer}</answer>"),
        format!("**Answer:**\r\n\r\n{}\r\n", answer.replace('\n', "\r\n")),
        json!({ "answer": answer.lines().collect::<Vec<_>>() }).to_string(),
    ];
    if rows.len() > 1 && !answer.contains("r1c") {
        let each = |row: &dyn Fn(usize, &[&str]) -> String| {
            rows.iter().enumerate().map(|(index, tokens)| row(index + 1, tokens)).collect::<Vec<_>>().join("\n")
        };
        replies.extend([json!(rows).to_string(), serde_json::to_string_pretty(&rows).unwrap()]);
        replies.push(each(&|number, tokens| format!("Row {number}: {}", tokens.join(", "))));
        replies.push(each(&|number, tokens| format!("r{number}  {}", tokens.join("  "))));
        replies.extend(rows.concat().iter().all(|token| token.chars().count() == 1).then(|| answer.replace(' ', "")));
        if !answer.contains(['|', '\\']) {
            replies.push(each(&|_, tokens| format!("| {} |\n{}|", tokens.join(" | "), "|---".repeat(tokens.len()))));
            let matrix = each(&|_, tokens| tokens.join(" & ").replace('#', "\\#") + " \\\\");
            replies.push(format!("$$\\begin{{array}}{{ccc}}\n{matrix}\n\\end{{array}}$$"));
        }
    }
    replies
}

#[test]
fn the_answer_scores_one_however_it_is_dressed() {
    let mut refused = Vec::new();
    for puzzle in examples() {
        let answer = reply(&puzzle, &solution(&puzzle));
        let file =
            api::respond("solve", &json!({ "puzzle": puzzle.to_text() }), &Budget::unlimited())["solutions"][0].take();
        let others = [format!("{}\n\n{answer}", question(&puzzle))].into_iter().chain(file.as_str().map(String::from));
        for text in dressed(&answer).into_iter().chain(others).filter(|text| score(&puzzle, text) != 1.0) {
            refused.push(format!("{:?}\n{text}", puzzle.genre()));
        }
    }
    assert!(refused.is_empty(), "{}", refused.join("\n\n"));
}

#[test]
fn a_question_names_the_tokens_that_its_answer_needs() {
    for puzzle in examples() {
        let (asked, answer) = (question(&puzzle), reply(&puzzle, &solution(&puzzle)));
        let (_, form) = asked.rsplit_once("```").unwrap();
        for token in answer.split_whitespace().filter(|token| [".", "#", "*", "shaded:"].contains(token)) {
            assert!(form.contains(&format!("`{token}")), "{:?} needs {token}: {form}", puzzle.genre());
        }
    }
}

#[test]
fn a_question_speaks_of_the_puzzle_alone() {
    let outsiders =
        ["pzpr", "cspuz", "puzz.link", "studio", "generate", "header", "variant", "nterpretation", "解釈", "変種"];
    for language in [Language::English, Language::Japanese] {
        for puzzle in examples() {
            let asked = question(&puzzle.in_language(language));
            assert!(!outsiders.iter().any(|word| asked.contains(word)), "{asked}");
        }
    }
}

#[test]
fn a_question_states_its_variant() {
    let asked = |text: &str| question(&text.parse().unwrap());
    assert!(asked("masyu\nvariant: full\n[grid]\n. .\n. .").contains(". The loop visits every cell.\n"));
    let countries = |variant: &str| asked(&format!("country-road\n{variant}[rooms]\nA B\nA B"));
    let (every, not_every) = ("The loop visits every room.", "The loop need not visit every room.");
    assert!(countries("").contains(every) && !countries("").contains(not_every));
    assert!(countries("variant: empty\n").contains(not_every) && !countries("variant: empty\n").contains(every));
}

#[test]
fn no_work_scores_about_nothing() {
    for puzzle in examples() {
        let size = puzzle.size();
        let filled = |token: &str| format!("{}\n", vec![token; size.width()].join(" ")).repeat(size.height());
        let japanese = question(&puzzle.clone().in_language(Language::Japanese));
        let lazy =
            [String::new(), question(&puzzle), japanese, puzzle.to_text(), filled("."), filled("#"), filled("1")];
        for text in lazy {
            assert!(score(&puzzle, &text) < 0.15, "{:?} {}\n{text}", puzzle.genre(), score(&puzzle, &text));
        }
    }
}

#[test]
fn the_last_answer_counts_and_a_near_miss_scores_less_than_one() {
    let puzzle: Puzzle = "sudoku\n[grid]\n1 2 3 4\n3 4 . .\n2 . . 3\n. . 2 1".parse().unwrap();
    let (right, wrong) = ("1234\n3412\n2143\n4321", "1234\n3412\n2143\n4421");
    assert_eq!(score(&puzzle, &format!("{wrong}\nNo, rather:\n{right}")), 1.0);
    assert!((0.5..0.9).contains(&score(&puzzle, &format!("{right}\nNo, rather:\n{wrong}"))));
    assert_eq!(score(&puzzle, "....\n..12\n.14.\n43.."), 1.0);
    assert_eq!(score(&puzzle, "It is 1234341221434321"), 0.0);
    assert_eq!(score(&puzzle, "Answer: 1234341221434321"), 1.0);
    let changed = enpitsu::score(&puzzle, "2234\n3412\n2143\n4321", &Budget::unlimited()).unwrap();
    assert!(changed.judgement.status == Standing::Invalid && changed.score < 1.0);
}

#[test]
fn other_spellings_are_understood() {
    for (puzzle, text) in [
        ("nurikabe\n[grid]\n1 .\n. .", "1 X\nX X"),
        ("nurikabe\n[grid]\n1 .\n. .", "[[0, 1], [1, 1]]"),
        ("hitori\n[grid]\n2 2 3\n2 3 1", "0 2 3\n2 3 1"),
        ("masyu\n[grid]\n. .\n. .", "(1,1) -> (1,2) -> (2,2) -> (2,1) -> (1,1)"),
        ("masyu\n[grid]\n. .\n. .", "[[1,1],[1,2],[2,2],[2,1],[1,1]]"),
        ("masyu\n[grid]\n. .\n. .", "┌┐\n└┘"),
        ("masyu\n[grid]\n. . .\n. . .", "Loop: R1C1-R1C3-R2C3-\nr2c1-r1c1\n\nNote that r1c1-r1c2 is forced."),
        ("hashi\n[grid]\n2 . 3\n. . 1", "1. r1c1-r1c3 (double)\n2. r1c3-r2c3"),
        ("hukumenzan\n[sum]\nSEND + MORE = MONEY", "9567 + 1085 = 10652"),
        ("hukumenzan\n[sum]\nSEND + MORE = MONEY", "S=9, E=5, N=6, D=7, M=1, O=0, R=8, Y=2"),
    ] {
        assert_eq!(score(&puzzle.parse().unwrap(), text), 1.0, "{text}");
    }
}

#[test]
fn any_reply_gets_a_score() {
    let mut rng = rand_pcg::Pcg64Mcg::seed_from_u64(1);
    let junk =
        ["r0c0", "r9999c1", "-", "=9", "[", "]", "\n", " ", "|", "99999999999", "あ", "```", "#", "none", ":", "r1c1"];
    for puzzle in examples() {
        let answer: Vec<char> = reply(&puzzle, &solution(&puzzle)).chars().collect();
        for _ in 0..12 {
            let mut damage = |c: &char| {
                if rng.random_ratio(1, 25) { junk[rng.random_range(0..junk.len())].into() } else { c.to_string() }
            };
            let scored =
                enpitsu::score(&puzzle, &answer.iter().map(&mut damage).collect::<String>(), &Budget::unlimited())
                    .unwrap();
            assert!((0.0..=1.0).contains(&scored.score));
            assert_eq!(scored.score == 1.0, scored.judgement.status == Standing::Valid);
        }
    }
}

#[test]
fn a_move_is_right_or_wrong_and_forced_now_or_not_yet() {
    let (puzzle, budget): (Puzzle, _) = ("kurodoko".parse::<Genre>().unwrap().example(), Budget::unlimited());
    let (blank, solution) = (puzzle.blank_answer(), solution(&puzzle));
    let judge = |board: &Answer, (place, value)| judge_move(&puzzle, board, place, value, &budget).unwrap();
    let at_first: Vec<_> = solution.entries().map(|own| judge(&blank, own)).collect();
    assert!(at_first.iter().all(|judged| judged.right));
    assert!(at_first.iter().any(|judged| judged.forced) && at_first.iter().any(|judged| judged.tier != Some(1)));
    for (place, value) in solution.entries() {
        assert!(!judge(&blank, (place, 1 - value)).right && !judge(&blank, (place, 2)).right);
    }
}

#[test]
fn each_step_of_an_explanation_is_a_forced_move() {
    let budget = Budget::unlimited();
    for genre in ["sudoku", "slitherlink", "hashi", "akari", "nurikabe"] {
        let puzzle = genre.parse::<Genre>().unwrap().example();
        let mut board = puzzle.blank_answer();
        for step in enpitsu::explain(&puzzle, &budget).steps {
            if let Some(fact) = step.sets.iter().find(|fact| fact.kind == "answer") {
                let judged = judge_move(&puzzle, &board, fact.at, fact.value.unwrap(), &budget).unwrap();
                assert!(judged.tier.is_some_and(|tier| tier <= step.tier), "{genre}: {} {judged:?}", step.text);
            }
            step.apply(&mut board);
        }
    }
}

#[test]
fn tiny_puzzles_seldom_repeat() {
    let generator = enpitsu::Generator::named("masyu").unwrap().size("5x5".parse().unwrap());
    let generator = generator.difficulty(enpitsu::Difficulty::Easy);
    let id = |index| generator.generate(index, &Budget::unlimited()).unwrap().puzzle.id();
    assert!((0..40).map(id).collect::<std::collections::BTreeSet<_>>().len() >= 35);
}

#[test]
fn twins_share_an_id_which_never_changes() {
    for puzzle in examples() {
        for way in ["clockwise", "left-right"] {
            let request = json!({ "puzzle": puzzle.to_text(), "edits": [{ "edit": "turn", "way": way }] });
            let Some(twin) =
                api::respond("draft", &request, &Budget::unlimited())["puzzle"].as_str().map(str::parse::<Puzzle>)
            else {
                continue;
            };
            assert_eq!(twin.unwrap().canonical().to_text(), puzzle.canonical().to_text());
        }
    }
    let id = |text: &str| text.parse::<Puzzle>().unwrap().id();
    assert_eq!(id("slitherlink\ntitle: Mine\n[grid]\n3 ."), id("slitherlink\n[grid]\n.\n3"));
    assert_ne!(id("slitherlink\n[grid]\n3 ."), id("slitherlink\nvariant: full\n[grid]\n3 ."));
    let added = |rules: &str| id(&format!("nurikabe\nadd: {rules}\n[grid]\n1 ."));
    assert_eq!(added("no-four, no-touch"), added("no-touch, no-four"));
    assert_eq!(id("slitherlink\n[grid]\n3 ."), "1efc2f6e9ccac9a37602b51bada5c1ba");
}
