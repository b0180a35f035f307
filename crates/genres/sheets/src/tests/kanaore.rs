use enpitsu_core::Budget;
use enpitsu_core::error::ErrorKind;
use enpitsu_core::model::{Model, Purpose};
use enpitsu_core::words::Speaker;
use enpitsu_kernel::Label;
use enpitsu_services::check::Standing;

use super::{AMPLE, parsed, standing};

#[test]
fn the_words_of_a_model_do_not_grow_with_a_long_word() {
    let puzzle = parsed(&format!("kanaore\n[grid]\n1 . .\n. . .\n[words]\n1 > {}", "AB".repeat(2000))).unwrap();
    let model = Model::build(&puzzle, Purpose::Narrate, &Budget::unlimited()).unwrap();
    let texts = (2..).map_while(|label| model.instance(Label(label))?.text.as_ref());
    assert!((40..200).contains(&texts.map(|text| Speaker::about(&puzzle).say(text).len()).max().unwrap()));
}

/// Judges a square of As, in whose top row the words start.
fn all_alike(side: usize, words: &[String], work: u64) -> Result<Standing, ErrorKind> {
    let top: String =
        (1..=side).map(|label| if label <= words.len() { format!("{label} ") } else { ". ".into() }).collect();
    let rest = (". ".repeat(side) + "\n").repeat(side - 1);
    let words: String = words.iter().zip(1..).map(|(word, label)| format!("{label} down {word}\n")).collect();
    standing(&format!("kanaore\n[grid]\n{top}\n{rest}[words]\n{words}"), &vec![&*"A".repeat(side); side], work)
}

#[test]
fn a_grid_of_one_symbol_is_judged_without_listing_its_routes() {
    let word = |length: usize| "A".repeat(length);
    assert_eq!(all_alike(20, &[word(400)], AMPLE), Ok(Standing::Valid));
    assert_eq!(all_alike(20, &[word(399)], AMPLE), Ok(Standing::Invalid));
    assert_eq!(all_alike(20, &[word(401)], AMPLE), Ok(Standing::Invalid));
    assert_eq!(all_alike(20, &[word(50) + "B"], AMPLE), Ok(Standing::Invalid));
    assert_eq!(all_alike(6, &[word(14), word(14), word(14)], AMPLE), Ok(Standing::Valid));
}

#[test]
fn running_out_of_budget_is_no_verdict() {
    assert_eq!(all_alike(20, &["A".repeat(400)], 2000), Err(ErrorKind::OutOfBudget));
}
