//! Column sums, long multiplication and long division: the equations that their rows stand for, and their typesetting.

use enpitsu_core::prelude::*;
use enpitsu_formats::document::Span;
use enpitsu_rules::constraints::arithmetic::Expr::{self, Operand};
use enpitsu_rules::constraints::arithmetic::Part;

use super::page::Mark;
use super::read::{Character, Kind, Reader, ordinal};

/// A number on a line of its own.
struct Row<'a> {
    sign: Option<(char, Span<'a>)>,
    numerals: Vec<Kind>,
    /// The column of each numeral.
    columns: Vec<usize>,
    line: Span<'a>,
}

impl<'a> Row<'a> {
    fn new(line: Span<'a>, characters: &[Character<'a>]) -> Result<Row<'a>> {
        let mut row = Row { sign: None, numerals: Vec::new(), columns: Vec::new(), line: line.trimmed() };
        for (index, &Character { kind, span }) in characters.iter().filter(|own| own.kind != Kind::Space).enumerate() {
            match kind {
                Kind::Sign(sign) if index == 0 => row.sign = Some((sign, span)),
                Kind::Sign(_) => return Err(span.unexpected(msg!("cryptarithm-one-number"))),
                _ => {
                    row.numerals.push(kind);
                    row.columns.push(span.column);
                }
            }
        }
        if row.numerals.is_empty() { Err(row.line.unexpected(msg!("sheet-a-number"))) } else { Ok(row) }
    }

    fn allow(&self, signs: &str) -> Result<()> {
        match self.sign {
            Some((sign, span)) if !signs.contains(sign) => Err(span.unexpected(msg!("sheet-a-number"))),
            _ => Ok(()),
        }
    }

    fn has_sign(&self, wanted: char) -> bool {
        self.sign.is_some_and(|(sign, _)| sign == wanted)
    }

    /// The place value of the digit of `reference` in whose column this row ends.
    fn place(&self, reference: &Row, name: Phrase) -> Result<usize> {
        let found = self.columns.last().and_then(|end| reference.columns.binary_search(end).ok());
        let message = msg!("cryptarithm-ends-under", number = name);
        found.map(|index| reference.columns.len() - 1 - index).ok_or_else(|| self.line.error(message))
    }
}

pub(super) fn read(reader: &mut Reader, lines: &[(Span, Vec<Character>)]) -> Result<()> {
    let mut rows: Vec<Row> = Vec::new();
    let bracket =
        lines.get(1).and_then(|(_, characters)| characters.iter().position(|own| own.kind == Kind::Sign(')')));
    for (index, (line, characters)) in lines.iter().enumerate() {
        match bracket {
            Some(at) if index == 1 => {
                rows.extend([Row::new(*line, &characters[..at])?, Row::new(*line, &characters[at + 1..])?])
            }
            _ => rows.push(Row::new(*line, characters)?),
        }
    }
    let times = rows.get(1).is_some_and(|row| row.has_sign('×'));
    if rows.len() < 2 + usize::from(times) {
        let (last, _) = lines[lines.len() - 1];
        return Err(Error::at(last.line + 1, 1, msg!("cryptarithm-no-result")));
    }
    match (bracket, times) {
        (Some(_), _) => division(reader, &rows),
        (None, true) => multiplication(reader, &rows),
        (None, false) => addition(reader, &rows),
    }
}

fn product(a: usize, b: usize) -> Expr {
    Expr::Product(vec![Part::plain(Operand(a)), Part::plain(Operand(b))])
}

impl Reader {
    fn marks(&self, number: usize) -> impl Iterator<Item = Mark> + use<> {
        self.sum.numbers[number].items.clone().map(Mark::Item)
    }

    /// Sets a number in a new row, to end before the column `end`. Returns the columns that it covers.
    fn set(&mut self, number: usize, end: usize, sign: Option<char>) -> std::ops::Range<usize> {
        let start = end - self.sum.operands[number].len();
        let lead = (0..start).map(|col| match sign {
            Some(sign) if col == 0 => Mark::Sign(sign),
            _ => Mark::Space,
        });
        self.sum.page.rows.push(lead.chain(self.marks(number)).collect());
        start..end
    }

    /// The product of each digit of `digits` with `factor`. `rows` has a place value and a number for those not 0.
    fn partial_products(&mut self, factor: usize, digits: usize, rows: &[(usize, usize)]) {
        let items = self.sum.operands[digits].clone();
        let mut shown = vec![None; items.len()];
        rows.iter().for_each(|&(place, row)| shown[place] = Some(row));
        for (&item, row) in items.iter().rev().zip(shown) {
            let digit = self.operand(vec![item]);
            match row {
                Some(row) => {
                    self.equation(product(factor, digit), Operand(row), Some(self.sum.numbers[row].name.clone()))
                }
                None => self.equation(Operand(digit), Expr::Constant(0u8.into()), Some(msg!("cryptarithm-left-out"))),
            }
        }
    }
}

fn addition(reader: &mut Reader, rows: &[Row]) -> Result<()> {
    let (last, end) = (rows.len() - 1, 1 + rows.iter().map(|row| row.numerals.len()).max().unwrap_or(0));
    limit(rows, end)?;
    let mut parts = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        row.allow(if index == last { "=" } else { "+-" })?;
        let name =
            if index == last { msg!("cryptarithm-result") } else { msg!("cryptarithm-nth-row", nth = ordinal(index)) };
        let (number, minus) = (reader.number(&row.numerals, name), row.has_sign('-'));
        if index == last {
            reader.sum.page.rule(0..end);
        } else {
            parts.push(Part { is_inverse: minus, expr: Operand(number) });
        }
        let mixed = parts.iter().any(|part| part.is_inverse);
        let plus = index > 0 && index < last && (index + 1 == last || mixed);
        reader.set(number, end, if minus { Some('-') } else { plus.then_some('+') });
    }
    reader.equation(Expr::Sum(parts), Operand(last), None);
    Ok(())
}

/// Rows are padded to the width of the page, which must not take memory out of all proportion to the input.
fn limit(rows: &[Row], width: usize) -> Result<()> {
    const MAX_AREA: usize = 4_000_000;
    let fits = rows.len() * width <= MAX_AREA;
    fits.then_some(()).ok_or_else(|| rows[0].line.error(msg!("cryptarithm-too-large", max_area = MAX_AREA)))
}

/// The place value of each row of a working: by its position if none is left out, and else by its indentation.
fn places(rows: &[&Row], digits: usize, reference: &Row, name: Phrase, descending: bool) -> Result<Vec<usize>> {
    if let Some(extra) = rows.get(digits) {
        return Err(extra.line.error(msg!("cryptarithm-too-many-products", count = digits)));
    }
    let mut places: Vec<usize> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let place = match (rows.len() == digits, descending) {
            (true, true) => digits - 1 - index,
            (true, false) => index,
            (false, _) => row.place(reference, name)?,
        };
        if place >= digits || places.last().is_some_and(|&last| last == place || (last > place) != descending) {
            return Err(row.line.error(msg!("cryptarithm-out-of-order")));
        }
        places.push(place);
    }
    Ok(places)
}

fn multiplication(reader: &mut Reader, rows: &[Row]) -> Result<()> {
    let last = rows.len() - 1;
    let partials: Vec<&Row> = rows[2..last].iter().collect();
    let places = places(&partials, rows[1].numerals.len(), &rows[last], phrase!("cryptarithm-product"), false)?;
    let shift = |index: usize| places.get(index.wrapping_sub(2)).copied().unwrap_or(0);
    let end = rows.iter().enumerate().map(|(index, row)| row.numerals.len() + shift(index) + usize::from(index == 1));
    let end = end.max().unwrap_or(0);
    limit(rows, end)?;
    for (index, row) in rows.iter().enumerate() {
        let (signs, name) = match index {
            0 => ("", msg!("cryptarithm-multiplicand")),
            1 => ("×", msg!("cryptarithm-multiplier")),
            _ if index == last => ("+-=", msg!("cryptarithm-product")),
            _ => ("+-", msg!("cryptarithm-nth-partial-product", nth = ordinal(index - 2))),
        };
        row.allow(signs)?;
        if index == 2 || index == last {
            reader.sum.page.rule(0..end);
        }
        let number = reader.number(&row.numerals, name);
        reader.set(number, end - shift(index), (index == 1).then_some('×'));
    }
    let partials: Vec<(usize, usize)> = places.into_iter().zip(2..).collect();
    if partials.is_empty() {
        reader.equation(product(0, 1), Operand(last), None);
    } else {
        reader.partial_products(0, 1, &partials);
        let parts = partials.iter().map(|&(place, row)| Part::plain(Operand(row).shifted(place)));
        reader.equation(Expr::Sum(parts.collect()), Operand(last), Some(msg!("cryptarithm-total")));
    }
    Ok(())
}

/// The rows are the quotient, the divisor and the dividend, then products and differences in turn.
fn division(reader: &mut Reader, rows: &[Row]) -> Result<()> {
    let products: Vec<&Row> = rows[3..].iter().step_by(2).collect();
    let places = places(&products, rows[0].numerals.len(), &rows[2], phrase!("cryptarithm-dividend"), true)?;
    // A difference ends where the next product does, and the remainder with the dividend.
    let shift = |index: usize| if index < 3 { 0 } else { places.get((index - 2) / 2).copied().unwrap_or(0) };
    let start = rows[1].numerals.len() + 1;
    let widest =
        rows.iter().enumerate().filter(|&(index, _)| index != 1).map(|(index, row)| row.numerals.len() + shift(index));
    let end = widest.max().unwrap_or(0).max(start + rows[2].numerals.len());
    limit(rows, end)?;
    let mut above = 0..0;
    for (index, row) in rows.iter().enumerate() {
        row.allow(if index >= 3 && index % 2 == 1 { "+-" } else { "" })?;
        let name = match index {
            0 => msg!("cryptarithm-quotient"),
            1 => msg!("cryptarithm-divisor"),
            2 => msg!("cryptarithm-dividend"),
            _ if index % 2 == 1 => msg!("cryptarithm-nth-product", nth = ordinal((index - 3) / 2)),
            _ if index + 1 == rows.len() => msg!("cryptarithm-remainder"),
            _ => msg!("cryptarithm-nth-difference", nth = ordinal((index - 3) / 2)),
        };
        let number = reader.number(&row.numerals, name);
        if index == 2 {
            let marks = [Mark::Sign(')')].into_iter().chain(reader.marks(number));
            reader.sum.page.extend(marks);
            above = end - row.numerals.len()..end - shift(3);
        } else if index == 1 {
            reader.sum.page.rule(end - rows[2].numerals.len() - 1..end);
            reader.set(number, end - rows[2].numerals.len() - 1, None);
        } else {
            let own = reader.set(number, end - shift(index), None);
            if index >= 3 && index % 2 == 1 {
                reader.sum.page.rule(own.start.min(above.start)..end - shift(index + 1));
            }
            above = own;
        }
    }
    if places.is_empty() {
        reader.equation(product(0, 1), Operand(2), None);
        return Ok(());
    }
    reader.partial_products(1, 0, &places.iter().copied().zip((3..).step_by(2)).collect::<Vec<_>>());
    let dividend = reader.sum.operands[2].clone();
    let down_to = |place: usize| dividend.len().saturating_sub(place);
    let mut minuend = dividend[..down_to(places[0])].to_vec();
    for (step, &place) in places.iter().enumerate() {
        let (next, difference) = (places.get(step + 1).copied().unwrap_or(0), 4 + 2 * step);
        let brought = reader.operand(dividend[down_to(place)..down_to(next)].to_vec());
        let minuend_operand = reader.operand(minuend);
        let left = vec![
            Part::plain(Expr::Sum(vec![
                Part::plain(Operand(minuend_operand).shifted(place - next)),
                Part::plain(Operand(brought)),
            ])),
            Part::inverse(Operand(difference - 1).shifted(place - next)),
        ];
        let right = if difference < rows.len() { Operand(difference) } else { Expr::Constant(0u8.into()) };
        reader.equation(Expr::Sum(left), right, Some(msg!("cryptarithm-nth-subtraction", nth = ordinal(step))));
        minuend = reader.sum.operands[difference.min(rows.len() - 1)].clone();
    }
    reader.sum.less = (rows.len() % 2 == 1).then_some((rows.len() - 1, 1));
    Ok(())
}
