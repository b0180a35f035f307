use enpitsu_core::prelude::*;
use enpitsu_formats::{read_as, to_portable, to_text};
use enpitsu_harness::{judged, read, sample, solved};
use enpitsu_services::check::Standing;

use crate::{aqre, kurotto, nurimaze, tapa, yin_yang};

/// A board with one S and one G, and tiles that are small enough for a maze.
pub(crate) fn nurimaze_sample(drafting: &mut Drafting) -> Option<Puzzle> {
    let mut puzzle = sample(drafting)?;
    if puzzle.ensure_valid().is_err() {
        puzzle = drafting.blank();
        puzzle.size.inner_edges().for_each(|edge| puzzle.walls[edge] = drafting.chance(0.85));
        let count = 2 + drafting.below(4);
        for (cell, symbol) in drafting.shuffled(puzzle.size.cells()).into_iter().zip("SGoto".chars().take(count)) {
            puzzle.set(cell, Clue::Symbol(symbol, None));
        }
    }
    Some(puzzle)
}

#[test]
fn every_form_of_tapa_clue_reads_back_from_a_link() {
    let link = "https://puzz.link/p?tapa/9/1/08.9a9aubqd7g";
    let puzzle = read(&tapa::SPEC, link).puzzle;
    let tokens: Vec<String> = puzzle.cell_clues().map(|(_, clue)| clue.to_string()).collect();
    assert_eq!(tokens, ["0", "8", "?", "1,1,1,1", "1,3", "5,?", "1,2,2", "1,1,1,1"]);
    assert_eq!(to_portable(&puzzle), "https://puzz.link/p?tapa/9/1/08.9a9aubq9g");
}

#[test]
fn a_comma_joins_the_numbers_of_a_tapa_clue() {
    for (text, size) in [("tapa\n1,2 .\n. 1,1\n", "2x2"), ("tapa\n1,2,\n.,\n", "1x2"), ("tapa\n1,2, .\n., 3\n", "2x2")]
    {
        let puzzle = read(&tapa::SPEC, text).puzzle;
        assert_eq!((puzzle.size.to_string().as_str(), puzzle.clue(Cell::new(0, 0))), (size, Clue::parse("1,2")));
        assert_eq!(read(&tapa::SPEC, &to_text(&puzzle)).puzzle.clues, puzzle.clues);
    }
    assert!(read_as("tapa\n1,9 .\n. .\n", Genre(&tapa::SPEC)).is_err());
}

#[test]
fn a_hidden_tapa_number_is_a_run_of_any_length() {
    // The ring has 8 runs of each length from 1 to 7, and one of 8. Two runs would not be connected.
    let count = |clue: &str| solved(&read(&tapa::SPEC, &format!("tapa\n. . .\n. {clue} .\n. . .\n")).puzzle, 99).count;
    assert_eq!(["?", "3", "?,?"].map(count), [57, 8, 0]);
}

#[test]
fn a_kurotto_block_counts_once_for_a_circle() {
    let standing = |number: u32| {
        let reading = read(&kurotto::SPEC, &format!("kurotto\n{number} .\n. .\n[answer]\n. #\n# #\n"));
        judged(&reading.puzzle, &reading.answer).status
    };
    assert_eq!([3, 6].map(standing), [Standing::Valid, Standing::Invalid]);
}

#[test]
fn a_yin_yang_answer_leaves_no_cell_blank() {
    let standing = |rows: &str| {
        let reading = read(&yin_yang::SPEC, &format!("yin-yang\n* .\n. .\n[answer]\n{rows}\n"));
        judged(&reading.puzzle, &reading.answer).status
    };
    let answers = [". *\no o", "* *\no o", ". *\no .", ". *\n* *"];
    assert_eq!(answers.map(standing), [Standing::Valid, Standing::Valid, Standing::Incomplete, Standing::Invalid]);
}

#[test]
fn a_nurimaze_needs_one_start_and_one_goal() {
    for rows in ["S .\n. .", "S G\nG ."] {
        let error = read_as(&format!("nurimaze\n{rows}\n"), Genre(&nurimaze::SPEC)).err().unwrap();
        assert!(error.to_string().contains("exactly one `G`"), "{error}");
    }
}

#[test]
fn an_aqre_link_keeps_its_variant() {
    let link = "https://puzz.link/p?aqre/b/2/1/gh";
    let puzzle = read(&aqre::SPEC, link).puzzle;
    assert_eq!((solved(&puzzle, 9).count, to_portable(&puzzle).as_str()), (2, link));
}
