//! Numberlink, by the plain rules: cells may stay unused, and a path may run beside itself.

mod codec;
mod crossing;
mod detours;
mod draft;
mod model;
mod sides;
mod sweep;
mod ways;
mod weave;

use enpitsu_core::genre::Direct;
use enpitsu_core::prelude::*;
use enpitsu_formats::penpa::Penpa;
use enpitsu_formats::{Pzpr, pzpr::FileId, pzpr_parts as file};
use enpitsu_rules::loops::{self, check_visited};
use enpitsu_rules::paths::{check_no_ring, check_unbroken_between_clues, inner_slots, pieces};

pub(crate) const FULL: char = 'f';

pub static SPEC: Spec = Spec {
    id: "numberlink",
    name: "Numberlink",
    japanese: "ナンバーリンク",
    aliases: &["number-link"],
    notes: Some(phrase!("numberlink-notes")),
    clues: &[ClueForm { spare: Spare::Never, ..CELL_NUMBER }],
    filling: Filling::new(inner_slots, model::declare),
    rules: &[LINK, LINE, PAIR, EVERY_CELL],
    variants: &[Variant { flag: FULL, name: "full", text: phrase!("numberlink-full") }],
    direct: Some(Direct { after: 0, solutions: sweep::solutions }),
    codec: Some(
        &Pzpr {
            file_id: FileId { renamed: Some((FULL, "arukone")), ..FileId::new("numlin", 0) },
            ..Pzpr::new(&["numlin", "numberlink", "arukone"], &[&codec::Labels], &[&codec::Labels, &file::LINES])
        }
        .in_penpa(Penpa { takes_letters: true, ..Penpa::PLAIN }),
    ),
    look: Look { clue: draw_clue, ..Look::PLAIN },
    key: KeyStyle::Segments,
    recipe: draft::RECIPE,
    example: example!("numberlink"),
    glances: &[
        Glance::new("in-the-way", phrase!("numberlink-in-the-way"), &[], &[PAIR.id, crossing::ID]),
        Glance::new("shut-in", phrase!("numberlink-shut-in"), FORCING, &[PAIR.id, LINK.id]),
        Glance::new(crossing::ID, crossing::TEXT, FORCING, &[crossing::ID]),
        loops::dead_end(FORCING),
    ],
    lesson_examples: lessons!("numberlink"),
    ..Spec::DEFAULTS
};

/// The rules by which a player follows a line at a glance.
const FORCING: &[&str] = &[LINK.id, LINE.id, PAIR.id];

const LINK: Rule = Rule::new("link", phrase!("numberlink-link"), &check_link, &model::state_link);

const LINE: Rule =
    Rule::new(loops::LINE.id, phrase!("numberlink-line"), &check_unbroken_between_clues, &model::state_line)
        .essential();

const PAIR: Rule =
    Rule::new("pair", phrase!("numberlink-pair"), &check_pair, &model::state_pair).needing(&[LINK.id]).aided(&[
        Aid::new(Use::Always, &|_, model| _ = model.provide(model::UnequalApart)).first(),
        Aid::new(Use::Steps, &ways::follow_paths).replacing(&["pair"]),
        crossing::ALTERNATING,
        detours::NO_SHORTCUT,
        detours::NESTED_TURNS,
        detours::NO_DETOUR,
        Aid::new(Use::Search, &model::keep_taut).without_additions(),
        sides::SIDES,
    ]);

const EVERY_CELL: Rule = Rule::new(
    "every-cell",
    phrase!("numberlink-every-cell"),
    &|check| check.puzzle.free_cells().for_each(|cell| check_visited(check, cell)),
    &model::state_every_cell,
)
.aided(&[Aid::new(Use::Search, &model::try_taut).needing(&[PAIR.id])])
.in_variant(FULL);

fn check_link(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    for (cell, clue) in puzzle.cell_clues() {
        check.count(cell.sides(), |side| answer.on(side), 1, nouns::LINES, || msg!("clue-at", clue, place = cell));
    }
    if puzzle.cell_clues().next().is_none() {
        check.fail(puzzle.size.cells(), || msg!("numberlink-no-numbers"));
    }
    let pieces = pieces(check);
    check_no_ring(check, &pieces);
}

fn check_pair(check: &mut Check) {
    for piece in pieces(check).iter() {
        let [a, b] = piece.ends();
        if let (Some(first), Some(second)) = (check.puzzle.clue(a), check.puzzle.clue(b))
            && first != second
        {
            check.fail(piece.edges(), || msg!("numberlink-unequal-ends", first, a, second, b));
        }
    }
}

fn draw_clue(_: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    painter.circle(Layer::Clues, Tone::Paper, centre(place), 0.38, Some(Tone::Paper));
    painter.clue(place, clue);
}
