//! Star Battle.

mod draft;

use enpitsu_core::prelude::*;
use enpitsu_formats::link::{Cursor, LinkPart, LinkWriter};
use enpitsu_formats::penpa::Penpa;
use enpitsu_formats::pzpr::{FilePart, Lines};
use enpitsu_formats::{Pzpr, link_parts as link, pzpr_parts as file};
use enpitsu_rules::objects::{LINE_QUOTA, NO_CONTACT, ROOM_QUOTA, STARS, quota};

/// A line of the largest board has no room for more.
const MOST_STARS: u32 = 150;

const ALL_RULES: &[&str] = &[NO_CONTACT.id, LINE_QUOTA.id, ROOM_QUOTA.id, "packing", "two-lines"];

pub static SPEC: Spec = Spec {
    id: "star-battle",
    name: "Star Battle",
    japanese: "スターバトル",
    aliases: &["two-not-touch"],
    notes: Some(phrase!("star-battle-notes")),
    clues: &[ClueForm::new("stars", Site::Whole, ClueKind::Number(MOST_STARS), Spare::Never)],
    walls: Walls::Rooms,
    validate,
    filling: STARS,
    rules: &[NO_CONTACT.worded(phrase!("star-battle-apart")), LINE_QUOTA, ROOM_QUOTA],
    glances: &[Glance::new("crowding-out", phrase!("star-battle-crowding-out"), ALL_RULES, ALL_RULES)],
    codec: Some(
        &Pzpr::new(&["starbattle"], &[&StarCount, &link::Walls], &[&StarCount, &file::RoomLabels, &file::SHADING])
            .in_penpa(Penpa::PLAIN.tagged(&["starbattle"])),
    ),
    look: Look { clue: draw_count, ..Look::PLAIN },
    key: KeyStyle::Own(first_star),
    recipe: draft::RECIPE,
    example: example!("star-battle"),
    lesson_examples: lessons!("star-battle"),
    ..Spec::DEFAULTS
};

fn validate(puzzle: &Puzzle) -> Result<()> {
    if quota(puzzle) > Some(0) { Ok(()) } else { Err(Error::puzzle(msg!("star-battle-no-count"))) }
}

fn draw_count(_: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    let (x, y) = centre(place);
    painter.number(Layer::Clues, Tone::Ink, place, clue);
    painter.emblem(Layer::Clues, Tone::Ink, (x + 0.75, y), Emblem::STAR);
}

/// How far along a line its first star is, as contests ask.
fn first_star(puzzle: &Puzzle, answer: &Answer, index: usize, is_column: bool) -> Option<String> {
    let line = Line::all(puzzle.size).filter(|line| line.is_row != is_column).nth(index)?;
    Some(line.cells().position(|cell| answer.on(cell)).map_or(0, |position| position + 1).to_string())
}

/// The number of stars, in a field or a line of its own.
struct StarCount;

impl LinkPart for StarCount {
    fn read(&self, link: &mut Cursor, puzzle: &mut Puzzle) -> Result<()> {
        let count = link.decimal(MOST_STARS as usize + 1, msg!("star-battle-count"))?;
        if link.peek().is_some() && link.pull() != Some('/') {
            return Err(link.unexpected(msg!("star-battle-count")));
        }
        puzzle.set(Place::Whole, (count > 0).then_some(Clue::Number(count as u32)));
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, link: &mut LinkWriter) {
        link.data += &format!("{}/", quota(puzzle).unwrap_or(0));
    }
}

impl FilePart for StarCount {
    fn read(&self, file: &mut Lines, puzzle: &mut Puzzle, _: &mut Answer) -> Result<()> {
        let line = file.next(msg!("star-battle-count"))?;
        let count: u32 = line.parse().map_err(|_| file.unexpected(line, msg!("star-battle-count")))?;
        puzzle.set(Place::Whole, (count > 0).then_some(Clue::Number(count)));
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, _: &Answer, out: &mut String) {
        *out += &format!("{}\n", quota(puzzle).unwrap_or(0));
    }
}
