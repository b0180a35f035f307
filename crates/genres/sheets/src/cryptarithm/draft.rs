//! Random calculations, written out as text with every digit printed, and sums of words.

use enpitsu_core::prelude::*;
use enpitsu_core::text::fold;
use num_bigint::BigUint;

use super::{Glyph, Sum, page};
use crate::{from_text, item};

/// More digits or rows than anyone would work by hand.
const LARGEST: i32 = 20;
const LATIN: &str = "ABCDEFGHJKLMNPRSTUVWY";
const KANA: &str = "あいうえおかきくけこさしすせそたちつてとなにぬねの";
/// How many sums of words are looked at for one draft.
const WORD_SUMS: usize = 3000;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layout {
    Line,
    Sum,
    Multiplication,
    Division,
}

fn asked_for(drafting: &Drafting) -> Vec<Layout> {
    let flags = [('l', Layout::Line), ('s', Layout::Sum), ('m', Layout::Multiplication), ('d', Layout::Division)];
    let blank = drafting.blank();
    flags.into_iter().filter(|&(flag, _)| blank.has_variant(flag)).map(|(_, layout)| layout).collect()
}

pub(crate) fn fresh(drafting: &mut Drafting, lettered: bool) -> Option<Draft> {
    let (size, mut layouts) = (drafting.size, asked_for(drafting));
    if size.rows.max(size.cols) > LARGEST {
        return drafting.refuse(msg!("cryptarithm-size", largest = LARGEST));
    }
    let own_words = !drafting.words.is_empty();
    if layouts.is_empty() {
        layouts = vec![Layout::Line, Layout::Sum];
        if !own_words {
            layouts.extend([Layout::Multiplication, Layout::Division]);
        }
    }
    let layout = drafting.pick(&layouts)?;
    let takes_words = matches!(layout, Layout::Line | Layout::Sum);
    if own_words && !takes_words {
        return drafting.refuse(msg!("cryptarithm-words-need-sums"));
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
        let hidden = |symbol: char| match symbol.to_digit(10) {
            Some(digit) if line.trim() != "0" => letters[digit as usize],
            _ => symbol,
        };
        line.chars().map(hidden).chain(['\n']).collect()
    };
    let puzzle = from_text(drafting, &text.lines().map(hide).collect::<String>())?;
    drafting.solved(puzzle, !may_print_letters(drafting))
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
    if 2 * printed.len() + 2 >= sum.hidden(&old.puzzle).count() {
        return None;
    }
    let text = fold(&page::write(&old.puzzle)).replace(letter, &old.answer.get(near)?.to_string());
    drafting.solved(from_text(drafting, &text)?, false)
}

fn number(drafting: &mut Drafting, digits: i32) -> BigUint {
    let first = BigUint::from(drafting.between(1 + i32::from(digits <= 1), 9) as u32);
    (1..digits).fold(first, |number, _| number * 10u8 + drafting.below(10))
}

/// Rows with their signs and shifts, aligned on the right above and below one rule line.
fn stacked(rows: &[(&str, String, usize)]) -> String {
    let width =
        2 + rows.iter().map(|(sign, number, shift)| number.chars().count() + shift + sign.len()).max().unwrap_or(0);
    let line =
        |(sign, number, shift): &(&str, String, usize)| format!("{:>1$}\n", format!("{sign}{number}"), width - shift);
    rows.iter().map(line).collect::<String>() + "--\n"
}

pub(crate) fn calculation(drafting: &mut Drafting, layout: Layout) -> Option<String> {
    let (width, height) = (drafting.size.cols, drafting.size.rows);
    let (long, short) = (number(drafting, width), number(drafting, height));
    let digits: Vec<(usize, u8)> =
        short.to_radix_le(10).into_iter().enumerate().filter(|&(_, digit)| digit > 0).collect();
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
            if height > 1 {
                rows.extend(digits.iter().map(|&(place, digit)| row(&(&long * digit), place)));
            }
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
        let made = drafting.solved(from_text(drafting, &text)?, !may_print_letters(drafting));
        if made.is_some() || drafting.budget.is_stopped() {
            return made;
        }
    }
    if own { drafting.refuse(msg!("cryptarithm-no-word-sum")) } else { None }
}
