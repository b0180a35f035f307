//! Random calculations, written out as text with every digit printed, and sums of words.

use num_bigint::BigUint;

use super::super::{from_text, solved};
use super::{Glyph, Sum, item, page};
use crate::Difficulty;
use crate::genres::prelude::*;

const LARGEST: i32 = 20;
const LATIN: &str = "ABCDEFGHJKLMNPRSTUVWY";
const KANA: &str = "あいうえおかきくけこさしすせそたちつてとなにぬねの";
/// How many sums of words are looked at for one draft.
const WORD_SUMS: usize = 3000;

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Line,
    Sum,
    Multiplication,
    Division,
}

fn asked_for(drafting: &Drafting) -> Vec<Layout> {
    let flags = [('l', Layout::Line), ('s', Layout::Sum), ('m', Layout::Multiplication), ('d', Layout::Division)];
    let blank = drafting.blank();
    flags.into_iter().filter(|flag| blank.has_variant(flag.0)).map(|flag| flag.1).collect()
}

pub(super) fn fresh(drafting: &mut Drafting, lettered: bool) -> Option<Draft> {
    let (size, mut layouts) = (drafting.size, asked_for(drafting));
    if size.rows.max(size.cols) > LARGEST {
        return drafting.refuse(format!("the size counts digits and rows, up to {LARGEST}; choose a smaller one"));
    }
    let own_words = !drafting.words.is_empty();
    if layouts.is_empty() {
        layouts = vec![Layout::Line, Layout::Sum];
        layouts.extend([Layout::Multiplication, Layout::Division].into_iter().filter(|_| !own_words));
    }
    let layout = drafting.pick(&layouts)?;
    let takes_words = matches!(layout, Layout::Line | Layout::Sum);
    if own_words && !takes_words {
        return drafting.refuse("only sums are made of words; choose the variant `line` or `sum`, or give no words");
    }
    if own_words || (lettered && takes_words && (drafting.difficulty == Difficulty::Hard || drafting.chance(0.2))) {
        return word_sum(drafting, layout);
    }
    let text = calculation(drafting, layout)?;
    if !lettered {
        let puzzle = from_text(drafting, &text)?;
        let mut answer = puzzle.blank_answer();
        puzzle.all_clues().for_each(|(place, clue)| answer.set(place, clue.number().map(|digit| digit as i32)));
        return Some(Draft { puzzle, answer });
    }
    let letters = drafting.shuffled(if drafting.blank().has_variant('k') { KANA } else { LATIN }.chars());
    // A remainder of 0 stays printed, since no letter may be a lone 0.
    let hide = |line: &str| -> String {
        let hidden =
            |symbol: char| symbol.to_digit(10).filter(|_| line.trim() != "0").map(|digit| letters[digit as usize]);
        line.chars().map(|symbol| hidden(symbol).unwrap_or(symbol)).chain(['\n']).collect()
    };
    let puzzle = from_text(drafting, &text.lines().map(hide).collect::<String>())?;
    solved(puzzle, drafting, !may_print_letters(drafting))
}

/// A few digits may be printed in an easy puzzle, and in a medium one whose layout or words the user chose.
fn may_print_letters(drafting: &Drafting) -> bool {
    let chosen = !drafting.words.is_empty() || !asked_for(drafting).is_empty();
    drafting.difficulty == Difficulty::Easy || (drafting.difficulty == Difficulty::Medium && chosen)
}

/// Prints the digit of a letter, up to a third of them.
pub(super) fn print_letter(old: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let sum: &Sum = old.puzzle.sheet();
    let index = sum.hidden(&old.puzzle).find(|&index| item(index) == near && may_print_letters(drafting))?;
    let Glyph::Letter(letter, _) = sum.glyphs[index] else { return None };
    let mut printed: Vec<u32> = (0..sum.glyphs.len()).filter_map(|index| sum.printed(&old.puzzle, index)).collect();
    printed.sort_unstable();
    printed.dedup();
    (2 * printed.len() + 2 < sum.hidden(&old.puzzle).count()).then_some(())?;
    let text =
        crate::formats::document::fold(&page::write(&old.puzzle)).replace(letter, &old.answer.get(near)?.to_string());
    solved(from_text(drafting, &text)?, drafting, false)
}

fn number(drafting: &mut Drafting, digits: i32) -> BigUint {
    let first = BigUint::from(drafting.between(1 + i32::from(digits <= 1), 9) as u32);
    (1..digits).fold(first, |number, _| number * 10u8 + drafting.below(10))
}

/// Rows with their signs and shifts, aligned on the right above and below one rule line.
fn stacked(rows: &[(&str, String, usize)]) -> String {
    let width = 2 + rows.iter().map(|row| row.1.chars().count() + row.2 + row.0.len()).max().unwrap_or(0);
    let line =
        |(sign, number, shift): &(&str, String, usize)| format!("{:>1$}\n", format!("{sign}{number}"), width - shift);
    rows.iter().map(line).collect::<String>() + "--\n"
}

fn calculation(drafting: &mut Drafting, layout: Layout) -> Option<String> {
    let (width, height) = (drafting.size.cols, drafting.size.rows);
    let (long, short) = (number(drafting, width), number(drafting, height));
    let digits: Vec<(usize, u8)> = short.to_radix_le(10).into_iter().enumerate().filter(|digit| digit.1 > 0).collect();
    let row = |number: &BigUint, shift: usize| ("", number.to_string(), shift);
    Some(match layout {
        Layout::Line => {
            let (factor, more) = (number(drafting, height - 1), number(drafting, width - 1));
            match drafting.below(4) {
                0 => format!("{long} × {factor} + {more} = {}", &long * &factor + &more),
                1 => format!("{} ÷ {factor} = {long}", &long * &factor),
                _ => format!("{long} × {factor} = {}", &long * &factor),
            }
        }
        Layout::Sum => {
            let mut addend = |_| {
                let digits = drafting.between((width - 2).max(1), width);
                number(drafting, digits)
            };
            let addends: Vec<BigUint> = [long].into_iter().chain((1..height).map(&mut addend)).collect();
            stacked(&addends.iter().chain([&addends.iter().sum()]).map(|number| row(number, 0)).collect::<Vec<_>>())
        }
        Layout::Multiplication => {
            let mut rows = vec![row(&long, 0), ("×", short.to_string(), 0)];
            rows.extend(digits.iter().filter(|_| height > 1).map(|&(place, digit)| row(&(&long * digit), place)));
            rows.push(row(&(&long * &short), 0));
            (digits.len() > 1 || height == 1).then(|| stacked(&rows))?
        }
        Layout::Division => {
            let divisor = number(drafting, (width - 1).max(1));
            let remainder = if drafting.chance(0.6) { BigUint::ZERO } else { long % &divisor };
            let mut rest = &divisor * &short + remainder;
            let mut rows = vec![row(&short, 0), ("", format!("{divisor}){rest}"), 0)];
            for (step, &(place, digit)) in digits.iter().rev().enumerate() {
                let scale = BigUint::from(10u8).pow(place as u32);
                rows.extend((step > 0).then(|| row(&(&rest / &scale), place)));
                rows.push(row(&(&divisor * digit), place));
                rest -= &divisor * digit * scale;
            }
            rows.push(row(&rest, 0));
            stacked(&rows)
        }
    })
}

fn word_sum(drafting: &mut Drafting, layout: Layout) -> Option<Draft> {
    let own = !drafting.words.is_empty();
    let longest = if own { 12 } else { drafting.size.width() + 1 };
    let words = drafting.vocabulary(2..=longest, |symbol| symbol.is_alphabetic())?;
    for _ in 0..WORD_SUMS {
        let count = drafting.between(2, drafting.size.rows);
        let mut rows: Vec<&[char]> = (0..=count).map(|_| &words[drafting.below(words.len())][..]).collect();
        rows.sort_by_key(|word| word.len());
        let mut letters: Vec<char> = rows.concat();
        letters.sort_unstable();
        letters.dedup();
        let (result, addends) = rows.split_last()?;
        if letters.len() > 10 || result.len() > addends[addends.len() - 1].len() + 1 || addends.contains(result) {
            continue;
        }
        let rows: Vec<String> = addends.iter().rev().chain([result]).map(|word| word.iter().collect()).collect();
        let text = match layout {
            Layout::Line => format!("{} = {}", rows[..addends.len()].join(" + "), rows[addends.len()]),
            _ => rows.join("\n") + "\n--",
        };
        let made = solved(from_text(drafting, &text)?, drafting, !may_print_letters(drafting));
        if made.is_some() || drafting.budget.is_stopped() {
            return made;
        }
    }
    if own { drafting.refuse("no sum of these words with one solution turned up; give more words") } else { None }
}

/// A small calculation or a tangle of signs, with up to three digits hidden and perhaps one wrong.
#[cfg(test)]
pub(super) fn sample(drafting: &mut Drafting) -> Option<Puzzle> {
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
