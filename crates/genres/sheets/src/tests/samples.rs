//! Small random puzzles for the shared tests.

use enpitsu_core::prelude::*;

use crate::cryptarithm::draft::{Layout, calculation};
use crate::grids::{BLACK, Run, runs};
use crate::kanaore::Words;
use crate::{block_puzzle, from_text, kanaore, nansuke, stained_glass};

pub fn block_puzzle(drafting: &mut Drafting) -> Option<Puzzle> {
    drafting.size = Size::of(drafting.between(2, 4), drafting.between(2, 3));
    let mut words = drafting.shuffled(["A", "AB", "BA", "AAB", "ABB", "ABAB", "BB"].map(String::from));
    words.truncate(1 + drafting.below(3));
    let symbols =
        Grid::from_fn(drafting.size, |_| if drafting.chance(0.1) { None } else { drafting.pick(&['A', 'B']) });
    Some(block_puzzle::assemble(drafting.genre, words.to_vec(), symbols))
}

pub fn nansuke(drafting: &mut Drafting) -> Option<Puzzle> {
    drafting.size = Size::of(3, drafting.between(2, 3));
    let (white, mut puzzle) = (drafting.crossword(3)?, drafting.blank());
    let digits = Grid::from_fn(drafting.size, |_| drafting.below(3) as u32);
    drafting.size.cells().filter(|&cell| !white[cell]).for_each(|cell| puzzle.set(cell, BLACK));
    let number = |run: &Run| run.cells.iter().map(|&cell| digits[cell].to_string()).collect();
    let mut numbers: Vec<String> = runs(&puzzle).iter().map(number).collect();
    match drafting.below(10) {
        0 => numbers.push("12".into()),
        1 | 2 => numbers[0] = numbers[0].replace('1', "2"),
        _ => {}
    }
    // Only a grid that is nearly all given can be enumerated without its list.
    let given = drafting.pick(&[0.15, 0.15, 0.8])?;
    for cell in drafting.size.cells().filter(|&cell| white[cell] && drafting.chance(given)) {
        puzzle.set(cell, Clue::Number(digits[cell]));
    }
    puzzle.set_sheet(nansuke::List::of(numbers));
    Some(puzzle)
}

pub fn stained_glass(drafting: &mut Drafting) -> Option<Puzzle> {
    drafting.size = Size::of(3, drafting.between(2, 3));
    let mut puzzle = match drafting.chance(0.3) {
        true => from_text(
            drafting,
            "[grid]\nA A .\n. B B\n[circles]\ngray: 1,0.5 2,1.5\nblack: 1,1 2,1\nwhite: 0,1 2.5,0.5",
        )?,
        false => stained_glass::draft::fresh(drafting)?.puzzle,
    };
    for (place, clue) in puzzle.clone().all_clues() {
        let clue = if drafting.chance(0.05) { drafting.pick(&stained_glass::Colour::ALL)?.clue() } else { clue };
        puzzle.set(place, drafting.chance(0.8).then_some(clue));
    }
    Some(puzzle)
}

/// A grid filled with words of three symbols, which may lose a word, or gain a given symbol or a black cell.
pub fn kanaore(drafting: &mut Drafting) -> Option<Puzzle> {
    drafting.size = Size::of(3, 2);
    let mut word = |_| (0..drafting.between(2, 5)).filter_map(|_| drafting.pick(&['A', 'B', 'C'])).collect();
    let words: Vec<Vec<char>> = (0..8).map(&mut word).collect();
    let mut puzzle = kanaore::draft::filled_with(&words, drafting)?.puzzle;
    let mut words = puzzle.sheet::<Words>().words.clone();
    words.truncate(words.len() - usize::from(words.len() > 1 && drafting.chance(0.2)));
    let (sheet, cell) = (Words::new(drafting.size, words), drafting.size.cell(drafting.below(6)));
    if sheet.labels[cell].is_none() && drafting.chance(0.3) {
        puzzle.set(cell, drafting.pick(&[Clue::Block(None), Clue::Symbol('A', None), Clue::Symbol('B', None)]));
    }
    puzzle.set_sheet(sheet);
    Some(puzzle)
}

/// Two or three cells, with clues of every form.
pub fn makkuro(drafting: &mut Drafting) -> Option<Puzzle> {
    let (first, second) = (drafting.between(10, 99), drafting.between(0, 9));
    let (across, down, step) = (first, first / 10 * 10 + second, drafting.between(2, 9));
    let mut clue = |own: i32, other: i32, name: &str| {
        let clues = [
            own.to_string(),
            format!("{name} + {own} - {other}"),
            format!("{name} * {own} / {other}"),
            format!("({name} - {step}) * ({name} - {other} + 1) + {own} - {other} + {step}"),
            format!("{own} * {step} / ({name} - {other} + {step})"),
            format!("x * {step}"),
            format!("{step} + 200 / x"),
            format!("{name}の半分"),
            format!("0{step}"),
        ];
        drafting.pick(&clues)
    };
    let (across, down) = (clue(across, down, "1 down")?, clue(down, across, "1 across")?);
    // Only two cells can be enumerated without their clues.
    if drafting.chance(0.15) {
        return from_text(drafting, &format!("[grid]\n..\n[across]\n1. {}", across.replace("1 down", "1 across")));
    }
    from_text(drafting, &format!("[grid]\n..\n.#\n[across]\n1. {across}\n[down]\n1. {down}"))
}

/// A small calculation or a tangle of signs, with up to three digits hidden and perhaps one wrong.
pub fn cryptarithm(drafting: &mut Drafting) -> Option<Puzzle> {
    drafting.size = Size::of(drafting.between(1, 3), drafting.between(1, 3));
    let layout = drafting.pick(&[Layout::Line, Layout::Sum, Layout::Multiplication, Layout::Division])?;
    let tangles = [
        "9 ÷ (3 - 2) = 9",
        "(2 - 5) × (3 - 7) = 12",
        "1 ÷ 2 + 3 ÷ 6 = 1",
        "2 × 3 × 4 = 24 = 30 - 6",
        "31\n-19\n12\n--",
    ];
    let text = if drafting.chance(0.3) { drafting.pick(&tangles)?.into() } else { calculation(drafting, layout)? };
    let mut symbols: Vec<char> = text.chars().collect();
    let spots = drafting.shuffled((0..symbols.len()).filter(|&index| symbols[index].is_ascii_digit()));
    for (&spot, mask) in spots.iter().zip(drafting.shuffled("AB_C?".chars())).take(1 + drafting.below(3)) {
        let old = std::mem::replace(&mut symbols[spot], mask);
        symbols.iter_mut().filter(|symbol| **symbol == old && mask.is_alphabetic()).for_each(|symbol| *symbol = mask);
    }
    if let Some(&spot) = spots.last().filter(|&&spot| drafting.chance(0.2) && symbols[spot].is_ascii_digit()) {
        symbols[spot] = char::from_digit(drafting.below(10) as u32, 10)?;
    }
    let headers = drafting.pick(&["", "", "lone-zero: yes\n", "blanks: differ\n"])?;
    from_text(drafting, &format!("{headers}{}", symbols.into_iter().collect::<String>()))
}
