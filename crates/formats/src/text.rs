//! The text format. For a grid genre, its sections follow from the genre's clue forms.

use enpitsu_core::prelude::*;
use enpitsu_core::words::{Join, joined};

use crate::document::{Document, Section, Span, grid_section, is_comment, list_section};
use crate::variations::{self, RULE_HEADERS};
use crate::{EXTRA_RULES, Format, Formats, HEADERS, Reading, Registry};

const SECTIONS: [&str; 13] = [
    "grid",
    "rooms",
    "room-numbers",
    "points",
    "walls",
    "clues",
    "rows",
    "columns",
    "outside",
    "cages",
    "cage-sums",
    "answer",
    "marks",
];

/// How many rows and columns `[grid]` has before the board, and after it. A variant's clues there go in `[outside]`.
fn margins(spec: &Spec) -> (i32, i32) {
    let has = |site| spec.clues.iter().any(|form| form.site == site && form.variant.is_none());
    (i32::from(has(Site::TopLeft) || has(Site::Margin)), i32::from(has(Site::Margin)))
}

/// Reads a text puzzle. If `genre` is given, the text does not start with the genre's name.
pub(crate) fn read(known: Registry, text: &str, genre: Option<Genre>) -> Result<Reading> {
    let mut lines = text.lines().zip(1..).map(|(text, line)| Span { text: text.trim_end(), line, column: 1 });
    let (genre, variant) = match genre {
        Some(genre) => (genre, None),
        None => {
            let name = lines
                .find(|line| !is_comment(line.text, true))
                .ok_or_else(|| Error::syntax(msg!("input-empty")))?
                .trimmed();
            known.parse_variation(name.text).map_err(|error| error.placed(name.line, name.column))?
        }
    };
    let (document, mut reading, own_headers);
    if let Formats::Sheet(sheet) = Formats::of(genre) {
        document = Document::parse(lines, &[sheet.sections(), &["solution", "marks"]].concat())?;
        (reading, own_headers) = (Reading::new(sheet.read(genre, &document)?, Format::Text), sheet.headers());
        if let Some(section) = document.section("solution") {
            let strings: Vec<String> = section.lines.iter().map(|line| line.text.trim().into()).collect();
            reading.answer =
                sheet.answer(&reading.puzzle, &strings).map_err(|error| section.name.error(error.message()))?;
        }
    } else {
        document = Document::parse(lines, &SECTIONS)?;
        (reading, own_headers) = (Reading::new(read_board(genre, &document)?, Format::Text), &["variant"]);
    }
    variant.into_iter().for_each(|variant| reading.puzzle.add_variant(variant.flag));
    variations::read_rules(&document, &mut reading.puzzle)?;
    for (key, value) in &document.headers {
        let key = key.text.to_ascii_lowercase();
        let is_own = own_headers.iter().chain(&RULE_HEADERS).any(|own| *own == key);
        if !is_own && whole_header(genre.spec()) != Some(&key) {
            if key == EXTRA_RULES {
                reading.warnings.push(msg!("extra-rules", form = "text"));
            } else if !HEADERS.contains(&key.as_str()) {
                reading.warnings.push(msg!(
                    "header-changes-nothing",
                    line = value.line,
                    key = key.clone(),
                    genre = genre.name
                ));
            }
            reading.puzzle.meta.push((key, value.text.into()));
        }
    }
    read_answer(&document, &reading.puzzle, &mut reading.answer)?;
    Ok(reading)
}

/// A grid section that is `extra` larger than the board, which it sets if no earlier section has.
fn sized<'a>(spec: &Spec, section: &Section<'a>, extra: i32, size: &mut Option<Size>) -> Result<Grid<Span<'a>>> {
    let has_lists = spec.clues.iter().any(|form| matches!(form.kind, ClueKind::List(_)));
    let grid = if has_lists { section.grid_of_lists(extra as usize) } else { section.grid_within(extra as usize) }?;
    let own = Size::of(grid.size().cols - extra, grid.size().rows - extra);
    let board = *size.get_or_insert(Size::of(own.cols.max(1), own.rows.max(1)));
    if own != board {
        let wanted = Size::of(board.cols + extra, board.rows + extra);
        return Err(section.name.error(msg!(
            "section-wrong-size",
            name = section.name.text.to_string(),
            wanted,
            found = grid.size()
        )));
    }
    Ok(grid)
}

fn read_board(genre: Genre, document: &Document) -> Result<Puzzle> {
    let (spec, mut size) = (genre.spec(), crate::margins::size(genre.spec(), document)?);
    let outside = document.section("outside");
    let (before, after) = if outside.is_some() { (0, 0) } else { margins(spec) };
    let mut layer =
        |name, extra| document.section(name).map(|section| sized(spec, section, extra, &mut size)).transpose();
    let [cells, rooms, small, points] =
        [layer("grid", before + after)?, layer("rooms", 0)?, layer("room-numbers", 0)?, layer("points", 1)?];
    let [cages, cage_sums] = [layer("cages", 0)?, layer("cage-sums", 0)?];
    let Some(size) = size else { return Err(document.lacks("grid")) };
    let mut puzzle = Puzzle::blank(genre, size);

    let as_cell = |cell: Cell| Place::Cell(Cell::new(cell.row - before, cell.col - before));
    let as_corner = |cell: Cell| Place::Corner(Corner { row: cell.row, col: cell.col });
    for (layer, place) in [(cells, &as_cell as &dyn Fn(Cell) -> Place), (small, &Place::Room), (points, &as_corner)] {
        for (cell, &token) in layer.iter().flat_map(|grid| grid.size().cells().zip(grid.values())) {
            put_clue(&mut puzzle, place(cell), token)?;
        }
    }
    crate::margins::read(&mut puzzle, document)?;
    if let Some(token) = whole_header(spec).and_then(|name| document.header(name)) {
        put_clue(&mut puzzle, Place::Whole, token)?;
    }
    if let Some(section) = outside {
        variations::read_outside(section, &mut puzzle)?;
    }
    if let Some(section) = document.section("cages").or(document.section("cage-sums")) {
        if !spec.has_cages() {
            return Err(section.name.error(msg!("genre-has-no-cages", genre = spec.name)));
        }
        variations::read_cages(cages, cage_sums, &mut puzzle)?;
    }
    if let Some(section) = document.section("room-numbers").filter(|_| spec.has_cages()) {
        return Err(section.name.error(msg!("numbers-are-cage-sums", genre = spec.name)));
    }
    for entry in document.section("clues").map_or(Vec::new(), Section::words) {
        let (name, token) = entry.text.split_once('=').ok_or_else(|| entry.unexpected(msg!("a-place-and-clue")))?;
        let place = Place::parse(name).ok_or_else(|| entry.part(name).unexpected(msg!("a-place")))?;
        put_clue(&mut puzzle, place, entry.part(token))?;
    }
    if spec.walls == Walls::None
        && let Some(section) = document.section("rooms").or(document.section("walls"))
    {
        return Err(section.name.error(msg!("genre-has-no-rooms", genre = spec.name)));
    }
    if let Some(labels) = rooms {
        puzzle.set_rooms(|cell| labels[cell].text);
    }
    for entry in document.section("walls").map_or(Vec::new(), Section::words) {
        let edge = Place::parse(entry.text).filter(|&place| Site::InnerEdges.contains(place, size));
        puzzle.walls[edge.ok_or_else(|| entry.unexpected(msg!("an-inner-edge")))?] = true;
    }
    variations::read_variants(document, &mut puzzle)?;
    puzzle.adopt_variants();
    Ok(puzzle)
}

/// The header that holds the clue of the whole puzzle, in a genre that has one.
fn whole_header(spec: &Spec) -> Option<&'static str> {
    spec.clues.iter().find(|form| form.site == Site::Whole).map(|form| form.name)
}

fn is_blank(genre: Genre, token: &str) -> bool {
    Formats::pzpr(genre).is_some_and(|pzpr| (pzpr.is_blank)(token))
}

pub(crate) fn put_clue(puzzle: &mut Puzzle, place: Place, token: Span) -> Result<()> {
    let (spec, size) = (puzzle.genre.spec(), puzzle.size);
    let outside = place.cell().is_some_and(|cell| !size.contains(cell));
    if token.text == "." || is_blank(puzzle.genre, token.text) || (outside && matches!(token.text, "#" | "\\")) {
        return Ok(());
    }
    let split_cell = (token.text == "#").then_some(Clue::Sums { down: None, across: None });
    let mut readings = Clue::parse(token.text).into_iter().chain(split_cell);
    let clue = readings.find(|&clue| spec.form(place, clue, size).is_some()).ok_or_else(|| {
        let forms = spec.clues.iter().filter(|form| form.site.contains(place, size)).map(|form| form.kind.examples());
        token.unexpected(joined(Join::Commas, [quote(".")].into_iter().chain(forms)))
    })?;
    puzzle.set(place, clue);
    Ok(())
}

/// Reads `place` or `place=value`. The place is on the board or in its margin, or is an item that the puzzle has.
pub fn parse_mark(puzzle: &Puzzle, items: u32, text: &str) -> Option<(Place, i32)> {
    let (name, value) = text.split_once('=').unwrap_or((text, "1"));
    let exists = |place: &Place| match *place {
        Place::Item(index) => index < items,
        place => Site::WRITABLE.iter().any(|site| site.contains(place, puzzle.size)),
    };
    Some((Place::parse(name).filter(exists)?, value.parse().ok().filter(|&value| value >= Answer::SOME)?))
}

fn read_answer(document: &Document, puzzle: &Puzzle, answer: &mut Answer) -> Result<()> {
    if let Some(section) = document.section("answer") {
        let tokens = sized(&puzzle.genre, section, 0, &mut Some(puzzle.size))?;
        for (cell, token) in puzzle.size.cells().zip(tokens.values()) {
            let value = match token.text {
                "." => continue,
                "-" | "x" => 0,
                "#" | "*" | "A" | "\\" | "|" | "◣" => 1,
                "/" | "=" | "◢" => 2,
                "◥" => 3,
                "◤" => 4,
                "o" if puzzle.uses(Medium::Stones) => 0,
                "o" => Answer::SOME,
                number => number
                    .parse()
                    .ok()
                    .filter(|&number| number > 0)
                    .ok_or_else(|| token.unexpected(msg!("an-answer-token")))?,
            };
            answer.set(cell, value);
        }
    }
    if let Some(section) = document.section("marks") {
        let items = puzzle.item_count();
        for entry in section.words() {
            let mark = parse_mark(puzzle, items, entry.text);
            let (place, value) = mark.ok_or_else(|| entry.unexpected(msg!("a-mark")))?;
            answer.set(place, value);
        }
    }
    Ok(())
}

pub(crate) fn write(puzzle: &Puzzle, answer: &Answer) -> String {
    let mut out = format!("{}\n", puzzle.genre.id);
    for (key, value) in &puzzle.meta {
        out += &format!("{key}: {}\n", value.replace(['\n', '\r'], " "));
    }
    out += &variations::write_rules(puzzle);
    let mut marks: Vec<(Place, i32)> = answer.entries().collect();
    if let Formats::Sheet(sheet) = Formats::of(puzzle.genre) {
        out += &sheet.write(puzzle);
    } else {
        out += &write_board(puzzle);
        if marks.iter().any(|(place, _)| place.cell().is_some()) {
            out += &write_cells(puzzle, answer);
            marks.retain(|(place, _)| place.cell().is_none());
        }
    }
    let mark = |&(place, value): &(Place, i32)| {
        place.name(puzzle.size) + &if value == 1 { String::new() } else { format!("={value}") }
    };
    out + &list_section("marks", &marks.iter().map(mark).collect::<Vec<_>>())
}

fn write_board(puzzle: &Puzzle) -> String {
    let (spec, size) = (puzzle.genre.spec(), puzzle.size);
    let mut out = variations::write_variants(puzzle);
    if let Some((name, clue)) = whole_header(spec).zip(puzzle.clue(Place::Whole)) {
        out += &format!("{name}: {clue}\n");
    }
    // Where `0` is a blank, a link's clue 0 is written `00`.
    let spelled = |clue: Clue| match clue.to_string() {
        token if is_blank(puzzle.genre, &token) => format!("0{token}"),
        token => token,
    };
    let layer = |name, extra, place: &dyn Fn(Cell) -> Place| {
        let token = |cell| puzzle.clue(place(cell)).map_or(".".into(), spelled);
        grid_section(name, &Grid::from_fn(Size::of(size.cols + extra, size.rows + extra), token))
    };
    let any = |test: fn(Place) -> bool| puzzle.all_clues().any(|(place, _)| test(place));
    let (rooms, (before, after)) = (puzzle.rooms(), margins(spec));
    let (has_rooms, has_points) = (puzzle.has_rooms(), any(|place| matches!(place, Place::Corner(_))));
    let has_outside = before == 0 && puzzle.has_site(Site::Margin);
    let is_in_grid = |(place, _): (Place, Clue)| place.cell().is_some_and(|cell| !has_outside || size.contains(cell));
    if crate::margins::is_deep(spec) {
        out += &crate::margins::write(puzzle);
    } else if puzzle.all_clues().any(is_in_grid) || !(has_rooms || has_points) {
        out += &layer("grid", before + after, &|cell| Cell::new(cell.row - before, cell.col - before).into());
    }
    if has_rooms {
        out += &grid_section("rooms", &room_labels(&rooms, size));
    }
    if spec.has_cages() {
        out += &variations::write_cages(puzzle);
    } else if any(|place| matches!(place, Place::Room(_))) {
        out += &layer("room-numbers", 0, &Place::Room);
    }
    if has_outside {
        out += &variations::write_outside(puzzle);
    }
    if has_points {
        out += &layer("points", 1, &|cell| Corner { row: cell.row, col: cell.col }.into());
    }
    let loose = size.inner_edges().filter(|&edge| puzzle.walls[edge] && !(has_rooms && rooms.separates(edge)));
    out += &list_section("walls", &loose.map(|edge| puzzle.name(edge)).collect::<Vec<_>>());
    let on_edges = puzzle.all_clues().filter(|&(place, clue)| matches!(place, Place::Edge(_)) && clue != Clue::CAGE);
    out + &list_section(
        "clues",
        &on_edges.map(|(place, clue)| format!("{}={clue}", puzzle.name(place))).collect::<Vec<_>>(),
    )
}

/// A letter for each room while those last, and else a number. A cell in no room has `.`.
pub(crate) fn room_labels(rooms: &Rooms, size: Size) -> Grid<String> {
    const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    let label =
        |id: usize| if rooms.len() <= LETTERS.len() { LETTERS[id..=id].to_string() } else { (id + 1).to_string() };
    Grid::from_fn(size, |cell| rooms.find(cell).map_or(".".into(), label))
}

fn write_cells(puzzle: &Puzzle, answer: &Answer) -> String {
    let ink = puzzle.slots().iter().find(|slot| slot.place.cell().is_some()).map(|slot| slot.ink);
    let token = |cell| match (answer.get(cell), ink) {
        (None, _) => ".".into(),
        (Some(0), Some(Ink::Stone)) => "o".into(),
        (Some(0), _) => "-".into(),
        (Some(Answer::SOME), _) => "o".into(),
        (Some(1), Some(Ink::Shade)) => "#".into(),
        (Some(1), Some(Ink::Bulb | Ink::Star | Ink::Stone)) => "*".into(),
        (Some(1), Some(Ink::Tent)) => "A".into(),
        (Some(value @ 1..=4), Some(Ink::Triangle)) => Emblem::TRIANGLES[value as usize - 1].symbol.into(),
        (Some(value @ 1..=2), Some(Ink::Slash)) => ["\\", "/"][value as usize - 1].into(),
        (Some(value @ 1..=2), Some(Ink::Bar)) => ["|", "="][value as usize - 1].into(),
        (Some(value), _) => value.to_string(),
    };
    grid_section("answer", &Grid::from_fn(puzzle.size, token))
}
