//! Column sums, long multiplication and long division: the equations that their rows stand for, and their typesetting.

use super::page::Mark;
use super::read::{Builder, Character, Kind, ordinal};
use crate::formats::document::Span;
use crate::genres::prelude::*;
use crate::vocabulary::arithmetic::Expr::{self, Operand};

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
        for (index, &(kind, span)) in characters.iter().filter(|own| own.0 != Kind::Space).enumerate() {
            match kind {
                Kind::Sign(sign) if index == 0 => row.sign = Some((sign, span)),
                Kind::Sign(_) => return Err(span.unexpected("one number in each row of a column layout")),
                _ => (row.numerals.push(kind), row.columns.push(span.column)).0,
            }
        }
        if row.numerals.is_empty() { Err(row.line.unexpected("a number")) } else { Ok(row) }
    }

    fn allow(&self, signs: &str) -> Result<()> {
        self.sign.filter(|sign| !signs.contains(sign.0)).map_or(Ok(()), |sign| Err(sign.1.unexpected("a number")))
    }

    /// The place value of the digit of `reference` in whose column this row ends.
    fn place(&self, reference: &Row, name: &str) -> Result<usize> {
        let found = self.columns.last().and_then(|end| reference.columns.binary_search(end).ok());
        let message = format!("some rows are left out, so expected this one to end under a digit of the {name}");
        found.map(|index| reference.columns.len() - 1 - index).ok_or_else(|| self.line.error(message))
    }
}

pub(super) fn read(builder: &mut Builder, lines: &[(Span, Vec<Character>)]) -> Result<()> {
    let mut rows: Vec<Row> = Vec::new();
    let bracket = lines.get(1).and_then(|line| line.1.iter().position(|own| own.0 == Kind::Sign(')')));
    for (index, (line, characters)) in lines.iter().enumerate() {
        match bracket.filter(|_| index == 1) {
            Some(at) => rows.extend([Row::new(*line, &characters[..at])?, Row::new(*line, &characters[at + 1..])?]),
            None => rows.push(Row::new(*line, characters)?),
        }
    }
    let times = rows.get(1).is_some_and(|row| row.sign.is_some_and(|sign| sign.0 == '×'));
    if rows.len() < 2 + usize::from(times) {
        return Err(Error::at(lines[lines.len() - 1].0.line + 1, 1, "expected a row with the result"));
    }
    match (bracket, times) {
        (Some(_), _) => division(builder, &rows),
        (None, true) => multiplication(builder, &rows),
        (None, false) => addition(builder, &rows),
    }
}

fn product(a: usize, b: usize) -> Expr {
    Expr::Product(vec![(false, Operand(a)), (false, Operand(b))])
}

impl Builder {
    fn marks(&self, number: usize) -> impl Iterator<Item = Mark> + use<> {
        self.sum.numbers[number].0.clone().map(Mark::Item)
    }

    /// Sets a number in a new row, to end before the column `end`. Returns the columns that it covers.
    fn set(&mut self, number: usize, end: usize, sign: Option<char>) -> std::ops::Range<usize> {
        let start = end - self.sum.operands[number].len();
        let lead = (0..start).map(|col| sign.filter(|_| col == 0).map_or(Mark::Space, Mark::Sign));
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
                Some(row) => self.equation(product(factor, digit), Operand(row), self.sum.numbers[row].1.clone()),
                None => self.equation(Operand(digit), Expr::Constant(0u8.into()), "the row that is left out".into()),
            }
        }
    }
}

fn addition(builder: &mut Builder, rows: &[Row]) -> Result<()> {
    let (last, end) = (rows.len() - 1, 1 + rows.iter().map(|row| row.numerals.len()).max().unwrap_or(0));
    limit(rows, end)?;
    let mut parts = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        row.allow(if index == last { "=" } else { "+-" })?;
        let name = if index == last { "the result".into() } else { format!("the {} row", ordinal(index)) };
        let (number, minus) = (builder.number(&row.numerals, name), row.sign.is_some_and(|sign| sign.0 == '-'));
        if index == last {
            builder.sum.page.rule(0..end);
        } else {
            parts.push((minus, Operand(number)));
        }
        let mixed = parts.iter().any(|part| part.0);
        let plus = index > 0 && index < last && (index + 1 == last || mixed);
        builder.set(number, end, if minus { Some('-') } else { plus.then_some('+') });
    }
    builder.equation(Expr::Sum(parts), Operand(last), String::new());
    Ok(())
}

/// Rows are padded to the width of the page, which must not take memory out of all proportion to the input.
fn limit(rows: &[Row], width: usize) -> Result<()> {
    const MAX_AREA: usize = 4_000_000;
    let fits = rows.len() * width <= MAX_AREA;
    fits.then_some(())
        .ok_or_else(|| rows[0].line.error(format!("the rows times the columns come to over {MAX_AREA}, the limit")))
}

/// The place value of each row of a working: by its position if none is left out, and else by its indentation.
fn places(rows: &[&Row], digits: usize, reference: (&Row, &str), descending: bool) -> Result<Vec<usize>> {
    if let Some(extra) = rows.get(digits) {
        return Err(extra.line.error(format!("expected at most {}, one for each digit", counted(digits, "product"))));
    }
    let mut places: Vec<usize> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let place = match (rows.len() == digits, descending) {
            (true, true) => digits - 1 - index,
            (true, false) => index,
            (false, _) => row.place(reference.0, reference.1)?,
        };
        if place >= digits || places.last().is_some_and(|&last| last == place || (last > place) != descending) {
            return Err(row.line.error("expected this row to end in the column of a later digit than the row before"));
        }
        places.push(place);
    }
    Ok(places)
}

fn multiplication(builder: &mut Builder, rows: &[Row]) -> Result<()> {
    let last = rows.len() - 1;
    let partials: Vec<&Row> = rows[2..last].iter().collect();
    let places = places(&partials, rows[1].numerals.len(), (&rows[last], "product"), false)?;
    let shift = |index: usize| places.get(index.wrapping_sub(2)).copied().unwrap_or(0);
    let end = rows.iter().enumerate().map(|(index, row)| row.numerals.len() + shift(index) + usize::from(index == 1));
    let end = end.max().unwrap_or(0);
    limit(rows, end)?;
    for (index, row) in rows.iter().enumerate() {
        let (signs, name) = match index {
            0 => ("", "the multiplicand".into()),
            1 => ("×", "the multiplier".into()),
            _ if index == last => ("+-=", "the product".into()),
            _ => ("+-", format!("the {} partial product", ordinal(index - 2))),
        };
        row.allow(signs)?;
        if index == 2 || index == last {
            builder.sum.page.rule(0..end);
        }
        let number = builder.number(&row.numerals, name);
        builder.set(number, end - shift(index), (index == 1).then_some('×'));
    }
    let partials: Vec<(usize, usize)> = places.into_iter().zip(2..).collect();
    if partials.is_empty() {
        builder.equation(product(0, 1), Operand(last), String::new());
    } else {
        builder.partial_products(0, 1, &partials);
        let parts = partials.iter().map(|&(place, row)| (false, Operand(row).shifted(place)));
        builder.equation(Expr::Sum(parts.collect()), Operand(last), "the total".into());
    }
    Ok(())
}

/// The rows are the quotient, the divisor and the dividend, then products and differences in turn.
fn division(builder: &mut Builder, rows: &[Row]) -> Result<()> {
    let products: Vec<&Row> = rows[3..].iter().step_by(2).collect();
    let places = places(&products, rows[0].numerals.len(), (&rows[2], "dividend"), true)?;
    // A difference ends where the next product does, and the remainder with the dividend.
    let shift = |index: usize| if index < 3 { 0 } else { places.get((index - 2) / 2).copied().unwrap_or(0) };
    let start = rows[1].numerals.len() + 1;
    let widest = rows.iter().enumerate().filter(|row| row.0 != 1).map(|(index, row)| row.numerals.len() + shift(index));
    let end = widest.max().unwrap_or(0).max(start + rows[2].numerals.len());
    limit(rows, end)?;
    let mut above = 0..0;
    for (index, row) in rows.iter().enumerate() {
        row.allow(if index >= 3 && index % 2 == 1 { "+-" } else { "" })?;
        let name = match index {
            0..3 => ["the quotient", "the divisor", "the dividend"][index].into(),
            _ if index % 2 == 1 => format!("the {} product", ordinal((index - 3) / 2)),
            _ if index + 1 == rows.len() => "the remainder".into(),
            _ => format!("the {} difference", ordinal((index - 3) / 2)),
        };
        let number = builder.number(&row.numerals, name);
        if index == 2 {
            let marks = [Mark::Sign(')')].into_iter().chain(builder.marks(number));
            builder.sum.page.extend(marks);
            above = end - row.numerals.len()..end - shift(3);
        } else if index == 1 {
            builder.sum.page.rule(end - rows[2].numerals.len() - 1..end);
            builder.set(number, end - rows[2].numerals.len() - 1, None);
        } else {
            let own = builder.set(number, end - shift(index), None);
            if index >= 3 && index % 2 == 1 {
                builder.sum.page.rule(own.start.min(above.start)..end - shift(index + 1));
            }
            above = own;
        }
    }
    if places.is_empty() {
        builder.equation(product(0, 1), Operand(2), String::new());
        return Ok(());
    }
    builder.partial_products(1, 0, &places.iter().copied().zip((3..).step_by(2)).collect::<Vec<_>>());
    let dividend = builder.sum.operands[2].clone();
    let down_to = |place: usize| dividend.len().saturating_sub(place);
    let mut minuend = dividend[..down_to(places[0])].to_vec();
    for (step, &place) in places.iter().enumerate() {
        let (next, difference) = (places.get(step + 1).copied().unwrap_or(0), 4 + 2 * step);
        let brought = builder.operand(dividend[down_to(place)..down_to(next)].to_vec());
        let minuend_operand = builder.operand(minuend);
        let left = vec![
            (
                false,
                Expr::Sum(vec![(false, Operand(minuend_operand).shifted(place - next)), (false, Operand(brought))]),
            ),
            (true, Operand(difference - 1).shifted(place - next)),
        ];
        let right = if difference < rows.len() { Operand(difference) } else { Expr::Constant(0u8.into()) };
        builder.equation(Expr::Sum(left), right, format!("the {} subtraction", ordinal(step)));
        minuend = builder.sum.operands[difference.min(rows.len() - 1)].clone();
    }
    builder.sum.less = (rows.len() % 2 == 1).then_some((rows.len() - 1, 1));
    Ok(())
}
