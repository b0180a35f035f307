//! The text format of Stained Glass.

use std::collections::BTreeMap;

use enpitsu_core::prelude::*;
use enpitsu_formats::Sheet;
use enpitsu_formats::document::{Document, Section, Span, grid_section};

use super::geometry::{self, DECIMALS, Exact, Frame, Piece, WHOLE_DIGITS};
use super::{Colour, Spot, Square, Window, circles};
use crate::{grids, item};

pub(super) struct Text;

/// A line of the form `name: point point ...`, with the text of each point.
fn named_points<'a>(line: Span<'a>, expected: Phrase) -> Result<(Span<'a>, Vec<(Exact, Span<'a>)>)> {
    let (name, rest) = line.text.split_once(':').ok_or_else(|| line.trimmed().unexpected(expected))?;
    let point = |token: Span<'a>| {
        let expected = || msg!("stained-glass-a-point", whole_digits = WHOLE_DIGITS, decimals = DECIMALS);
        Exact::parse(token.text).map(|point| (point, token)).ok_or_else(|| token.unexpected(expected()))
    };
    let points = line.part(rest).split(char::is_whitespace).into_iter().map(point).collect::<Result<_>>()?;
    Ok((line.part(name).trimmed(), points))
}

/// Adds a polygon to the piece with this label, or to a new one, and returns the piece.
fn add<'a>(
    pieces: &mut Vec<Piece>,
    known: &mut BTreeMap<&'a str, usize>,
    label: Option<&'a str>,
    name: String,
    polygon: Vec<Exact>,
) -> usize {
    let index = label.map_or(pieces.len(), |label| *known.entry(label).or_insert(pieces.len()));
    if index == pieces.len() {
        pieces.push(Piece { name, polygons: Vec::new() });
    }
    pieces[index].polygons.push(polygon);
    index
}

fn polygons(section: &Section) -> Result<Vec<Piece>> {
    let (mut pieces, mut known) = (Vec::new(), BTreeMap::new());
    for &line in &section.lines {
        let (name, points) = named_points(line, phrase!("stained-glass-a-polygon"))?;
        if name.text.is_empty() || name.text.contains(char::is_control) || points.len() < 3 {
            return Err(line.trimmed().unexpected(msg!("stained-glass-three-corners")));
        }
        add(
            &mut pieces,
            &mut known,
            Some(name.text),
            name.text.into(),
            points.into_iter().map(|(point, _)| point).collect(),
        );
    }
    if pieces.is_empty() { Err(section.name.error(msg!("stained-glass-no-polygon"))) } else { Ok(pieces) }
}

fn cells(tokens: &Grid<Span>) -> (Vec<Piece>, Grid<Square>) {
    let (mut pieces, mut known) = (Vec::new(), BTreeMap::new());
    let grid = Grid::from_fn(tokens.size(), |cell| {
        let square = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(dx, dy)| Exact::whole(cell.col + dx, cell.row + dy));
        let label = Some(tokens[cell].text).filter(|&label| label != ".");
        let piece = add(&mut pieces, &mut known, label, cell.to_string(), square.into());
        Square { label: tokens[cell].text.to_string(), piece }
    });
    (pieces, grid)
}

impl Sheet for Text {
    fn sections(&self) -> &'static [&'static str] {
        &["pieces", "grid", "circles"]
    }

    fn read(&self, genre: Genre, document: &Document) -> Result<Puzzle> {
        let (pieces, grid) = match (document.section("pieces"), document.section("grid")) {
            (Some(_), Some(grid)) => return Err(grid.name.error(msg!("stained-glass-two-layouts"))),
            (None, Some(section)) => {
                let (pieces, grid) = cells(&section.grid()?);
                (pieces, Some(grid))
            }
            (_, None) => (polygons(document.required("pieces")?)?, None),
        };
        let (section, mut found) = (document.required("circles")?, Vec::new());
        for &line in &section.lines {
            let (name, points) = named_points(line, phrase!("stained-glass-circles"))?;
            let key = name.text.to_ascii_lowercase().replace("grey", "gray");
            let colour = Colour::ALL.into_iter().find(|colour| colour.key() == key);
            let clue = colour.ok_or_else(|| name.unexpected(msg!("stained-glass-a-colour")))?.clue();
            found.extend(points.into_iter().map(|(at, token)| (at, token, clue)));
        }
        let touched = geometry::touched(&pieces, &found.iter().map(|&(at, ..)| at).collect::<Vec<_>>());
        let touched = touched.ok_or_else(|| section.name.error(msg!("stained-glass-too-much-overlap")))?;
        let frame = Frame::new(&pieces);
        let (mut puzzle, mut spots) = (Puzzle::blank(genre, frame.size), Vec::new());
        for ((at, token, clue), own) in found.into_iter().zip(touched) {
            if own.is_empty() {
                return Err(token.unexpected(msg!("stained-glass-a-touching-circle")));
            }
            puzzle.set(item(pieces.len() + spots.len()), clue);
            spots.push(Spot { at, pieces: own });
        }
        puzzle.set_sheet(Window { pieces, grid, spots, spare: Default::default(), frame });
        Ok(puzzle)
    }

    fn write(&self, puzzle: &Puzzle) -> String {
        let window: &Window = puzzle.sheet();
        let line = |name: &str, points: &[Exact]| {
            points.iter().fold(format!("{name}:"), |line, point| line + &format!(" {point}")) + "\n"
        };
        let lines =
            window.pieces.iter().flat_map(|piece| piece.polygons.iter().map(|polygon| line(&piece.name, polygon)));
        let mut out = match &window.grid {
            Some(grid) => grid_section("grid", &Grid::from_fn(grid.size(), |cell| grid[cell].label.clone())),
            None => "[pieces]\n".to_string() + &lines.collect::<String>(),
        } + "[circles]\n";
        for colour in Colour::ALL {
            let points: Vec<Exact> = circles(puzzle, colour).iter().map(|circle| circle.spot.at).collect();
            out.extend(points.chunks(16).map(|points| line(colour.key(), points)));
        }
        out
    }

    fn strings(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<String> {
        let window: &Window = puzzle.sheet();
        match &window.grid {
            Some(grid) => grids::rows(puzzle, |cell| answer.on(item(grid[cell].piece)).then_some('#')),
            None => window
                .pieces
                .iter()
                .enumerate()
                .filter(|&(index, _)| answer.on(item(index)))
                .map(|(_, piece)| piece.name.clone())
                .collect(),
        }
    }

    fn answer(&self, puzzle: &Puzzle, strings: &[String]) -> Result<Answer> {
        let (window, mut answer): (&Window, Answer) = (puzzle.sheet(), puzzle.blank_answer());
        if let Some(grid) = &window.grid {
            let tokens = grids::tokens(grid.size(), strings, false)?;
            for cell in grid.size().cells() {
                let value = [".", "#"]
                    .iter()
                    .position(|&own| own == tokens[cell])
                    .ok_or_else(|| grids::misfit(cell, &tokens[cell]))?;
                let piece = item(grid[cell].piece);
                if answer.get(piece).is_some_and(|old| old != value as i32) {
                    return Err(Error::syntax(msg!("stained-glass-partly-shaded", piece = puzzle.name(piece))));
                }
                answer.set(piece, value as i32);
            }
            return Ok(answer);
        }
        let known: BTreeMap<&str, usize> = window.pieces.iter().map(|piece| piece.name.as_str()).zip(0..).collect();
        for name in strings {
            let &index = known
                .get(name.as_str())
                .ok_or_else(|| Error::syntax(msg!("stained-glass-no-such-piece", name = quote(name))))?;
            answer.set(item(index), 1);
        }
        answer.finish(puzzle);
        Ok(answer)
    }
}
