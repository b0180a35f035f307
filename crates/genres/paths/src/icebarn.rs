//! Icebarn. Outside the frame the path's two ends meet, which makes it one cycle.

mod codec;

use enpitsu_core::prelude::*;
use enpitsu_formats::Pzpr;
use enpitsu_formats::penpa::{Glyph, Penpa};
use enpitsu_rules::crossings::{
    self, CROSSING_LINE, ICE_FORM, IN_REACH, IN_REACH_FOR_SEARCH, cite_sides, is_ice, one_strand, straight_across,
    strands,
};
use enpitsu_rules::loops::{lines, none_or_two};
use enpitsu_rules::paths::{Flow, check_no_ring, declare_paths, passage, tell_runs, ways};

pub(crate) const IN: Clue = Clue::Symbol('I', None);
pub(crate) const OUT: Clue = Clue::Symbol('O', None);
const SIGNS: [char; 4] = ['^', 'v', '<', '>'];

const fn arrow_form(name: &'static str, dir: &'static [Dir; 1]) -> ClueForm {
    ClueForm::new(name, Site::InnerEdges, ClueKind::Symbol(SIGNS[dir[0] as usize], None), Spare::Remove).facing(dir)
}

pub static SPEC: Spec = Spec {
    id: "icebarn",
    name: "Icebarn",
    japanese: "アイスバーン",
    aliases: &["ice-barn"],
    notes: Some(phrase!("icebarn-notes")),
    clues: &[
        ICE_FORM,
        arrow_form("arrow up", &[Dir::Up]),
        arrow_form("arrow down", &[Dir::Down]),
        arrow_form("arrow left", &[Dir::Left]),
        arrow_form("arrow right", &[Dir::Right]),
        ClueForm::new("IN", Site::Frame, ClueKind::Symbol('I', None), Spare::Never).single(),
        ClueForm::new("OUT", Site::Frame, ClueKind::Symbol('O', None), Spare::Never).single(),
    ],
    validate,
    filling: Filling::new(|puzzle| Slot::flags(open_edges(puzzle), Ink::Line), declare),
    rules: &[ONE_PATH, Rule { state: &state_line, ..CROSSING_LINE }, SLIDE, ARROW, EVERY_PATCH],
    codec: Some(
        &Pzpr::new(&["icebarn"], &[&codec::Board], &[&codec::Doors, &codec::ICE, &codec::ARROWS, &codec::LINES])
            .in_penpa(Penpa::PLAIN.with_glyphs(&[
                ('I', Glyph::Way { leads_in: true, label: "IN" }),
                ('O', Glyph::Way { leads_in: false, label: "OUT" }),
            ])),
    ),
    look: Look { clue: draw_clue, ..Look::on(GridStyle::Dashed) },
    key: KeyStyle::Segments,
    // Published boards have 8 to 18 arrows for 100 cells.
    recipe: Recipe { draft, density: 0.8, ..Recipe::new(8, Symmetry::HalfTurn, Thinning::Within(8, 18)) },
    example: example!("icebarn"),
    glances: &[
        Glance::new("closing-early", phrase!("icebarn-closing-early"), FORCING, &[ONE_PATH.id]),
        Glance::new("last-crossing", phrase!("icebarn-last-crossing"), FORCING, &[EVERY_PATCH.id]),
        Glance::new("head-on", phrase!("icebarn-head-on"), FORCING, FORCING),
    ],
    lesson_examples: lessons!("icebarn"),
    ..Spec::DEFAULTS
};

/// The rules by which a player follows a line at a glance.
const FORCING: &[&str] = &[CROSSING_LINE.id, SLIDE.id];

pub(crate) fn arrow(dir: Dir) -> Clue {
    Clue::Symbol(SIGNS[dir as usize], None)
}

/// The way that the arrow, IN or OUT on an edge points.
fn heading(puzzle: &Puzzle, edge: Edge) -> Option<Dir> {
    match puzzle.clue(edge)? {
        door @ (IN | OUT) => Some(ways(edge)[usize::from(puzzle.size.contains(edge.cells()[1]) == (door == IN))]),
        clue => Dir::ALL.into_iter().find(|&dir| arrow(dir) == clue),
    }
}

fn doors(puzzle: &Puzzle, door: Clue) -> impl Iterator<Item = Edge> + '_ {
    puzzle.size.edges().filter(move |edge| puzzle.clue(edge) == Some(door))
}

fn open_edges(puzzle: &Puzzle) -> impl Iterator<Item = Edge> + Clone + '_ {
    let inner = |edge: &Edge| edge.cells().iter().all(|&cell| puzzle.size.contains(cell));
    puzzle.size.edges().filter(move |edge| inner(edge) || puzzle.clue(edge).is_some())
}

fn patches(puzzle: &Puzzle) -> Rooms {
    Rooms::groups(puzzle.size, |cell| is_ice(puzzle, cell))
}

/// The edges of a piece, each with the way that the piece runs there.
fn steps(piece: &Piece) -> impl Iterator<Item = (Edge, Dir)> + Clone + '_ {
    piece.edges().zip(piece.cells.windows(2)).map(|(edge, pair)| (edge, ways(edge)[usize::from(pair[0] < pair[1])]))
}

/// Each edge with an arrow, IN or OUT, and the way that it points.
fn signs(puzzle: &Puzzle) -> impl Iterator<Item = (Edge, Dir)> + '_ {
    puzzle.size.edges().filter_map(|edge| Some((edge, heading(puzzle, edge)?)))
}

fn arrows(puzzle: &Puzzle) -> impl Iterator<Item = (Edge, Dir)> + '_ {
    signs(puzzle).filter(|(edge, _)| !matches!(puzzle.clue(edge), Some(IN | OUT)))
}

fn door_name(door: Clue) -> Message {
    if door == IN { msg!("icebarn-in") } else { msg!("icebarn-out") }
}

fn validate(puzzle: &Puzzle) -> Result<()> {
    for door in [IN, OUT] {
        let count = doors(puzzle, door).count();
        if count != 1 {
            return Err(Error::puzzle(msg!("icebarn-one-door", name = door_name(door), door, count)));
        }
    }
    match arrows(puzzle).find(|(edge, dir)| !ways(*edge).contains(dir)) {
        Some((edge, _)) => Err(Error::puzzle(msg!("icebarn-arrow-lengthwise", edge))),
        None => Ok(()),
    }
}

/// While this is provided, a line under an arrow, IN or OUT can be travelled in only that direction.
struct OneWay;

fn declare(puzzle: &Puzzle, model: &mut Builder) {
    let (lines, is_one_way) = (declare_paths(model, open_edges(puzzle)), model.provided::<OneWay>().is_some());
    let flow = Flow::new(model, &lines, |cell, dir| {
        !is_one_way || heading(puzzle, cell.side(dir)).is_none_or(|own| own == dir)
    });
    model.provide(flow);
}

const ONE_PATH: Rule = Rule::new("one-path", phrase!("icebarn-one-path"), &check_path, &state_path)
    .needing(&[SLIDE.id])
    .aided(&[IN_REACH, IN_REACH_FOR_SEARCH]);

fn check_path(check: &mut Check) {
    for door in [IN, OUT] {
        for edge in doors(check.puzzle, door).filter(|edge| !check.answer.on(edge)) {
            check.fail([edge], || msg!("icebarn-misses-door", door = door_name(door), edge));
        }
    }
    let pieces = check.shared(|check| strands(check));
    check_no_ring(check, &pieces);
}

fn state_path(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    for (edge, dir) in signs(puzzle) {
        match puzzle.clue(edge) {
            Some(IN) => model.at(edge, || msg!("icebarn-comes-in", edge, dir)).require(lines[edge]),
            Some(OUT) => model.at(edge, || msg!("icebarn-goes-out", edge, dir)).require(lines[edge]),
            _ => {}
        }
    }
    let mut board = model.everywhere(|| msg!("icebarn-all-one-path"));
    board.require(Lit::TRUE.is(doors(puzzle, IN).count() == 1 && doors(puzzle, OUT).count() == 1));
    one_strand(&mut board, puzzle);
}

fn state_line(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, flow) = (lines(model), model.get::<Flow>());
    for cell in puzzle.free_cells() {
        let mut here = passage(model, cell);
        none_or_two(&mut here, lines.at(cell));
        flow.passes(&mut here, cell);
        cite_sides(&mut here, puzzle, cell);
    }
}

const SLIDE: Rule = Rule { state: &state_slide, ..crossings::SLIDE };

fn state_slide(puzzle: &Puzzle, model: &mut Stating) {
    let (lines, flow) = (lines(model), model.get::<Flow>());
    for (cell, _) in puzzle.cell_clues() {
        let mut here = model.at(cell, || msg!("icebarn-slides", cell));
        tell_runs(&mut here, &flow, move |_| msg!("icebarn-slides", cell));
        straight_across(&mut here, &lines, cell);
        for dir in Dir::ALL {
            here.equal(flow.enters(cell, dir.opposite()), flow.leaves(cell, dir));
        }
        cite_sides(&mut here, puzzle, cell);
    }
}

const ARROW: Rule = Rule::new("arrow", phrase!("icebarn-arrow"), &check_arrows, &state_arrows)
    .needing(&[SLIDE.id])
    .aided(&[Aid::new(Use::Always, &|_, model| _ = model.provide(OneWay)).first()])
    .revealing(&reveal);

fn check_arrows(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    for (edge, _) in arrows(puzzle).filter(|(edge, _)| !answer.on(edge)) {
        check.fail([edge], || msg!("icebarn-misses-arrow", edge));
    }
    for piece in check.shared(|check| strands(check)).iter() {
        let along = steps(piece).find(|&(edge, dir)| heading(puzzle, edge) == Some(dir));
        let against = steps(piece).find(|&(edge, dir)| heading(puzzle, edge) == Some(dir.opposite()));
        if let (Some((a, _)), Some((b, _))) = (along, against) {
            check.fail(piece.edges(), || msg!("icebarn-opposite-arrows", a, b));
        }
    }
}

fn state_arrows(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    for (edge, dir) in arrows(puzzle) {
        model.at(edge, || msg!("icebarn-follows", edge, dir)).require(lines[edge]);
    }
}

fn reveal(puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
    let Some((edge, dir)) = doors(puzzle, IN).find_map(|edge| Some((edge, heading(puzzle, edge)?))) else {
        return Vec::new();
    };
    let outside = edge.cells()[usize::from(puzzle.size.contains(edge.cells()[0]))];
    let path = Piece::follow(answer, outside, dir, |cell| Passage::straight_if(is_ice(puzzle, cell)));
    let inner = steps(&path).filter(|&(edge, _)| Site::InnerEdges.contains(edge.into(), puzzle.size));
    // By custom an arrow never lies between two cells of ice.
    let shown = inner.filter(|(edge, _)| !edge.cells().iter().all(|&cell| is_ice(puzzle, cell)));
    shown.map(|(edge, dir)| (edge.into(), arrow(dir))).collect()
}

const EVERY_PATCH: Rule = Rule::new("every-patch", phrase!("icebarn-every-patch"), &check_patches, &state_patches);

fn check_patches(check: &mut Check) {
    for patch in patches(check.puzzle).iter() {
        let sides = patch.iter().flat_map(|cell| cell.sides());
        if !sides.clone().any(|side| check.answer.on(side)) {
            check.fail(sides, || msg!("icebarn-misses-ice", cell = patch[0]));
        }
    }
}

fn state_patches(puzzle: &Puzzle, model: &mut Stating) {
    let lines = lines(model);
    for patch in patches(puzzle).iter() {
        let text = || msg!("icebarn-must-pass", cell = patch[0]);
        model.at(patch[0], text).any(patch.iter().flat_map(|&cell| lines.at(cell)));
    }
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    // For each 100 cells, as on most published boards. Long slides are what leaves the path few choices.
    let ice = drafting.leaning(Aspect::Regions, 27, 42) as usize;
    // Ice on the rim can be crossed in only one way, and so gives lines away. Many published boards have none.
    let most_on_rim = drafting.favoured(Aspect::Layout, &[0, 1, 2, 6]);
    let (mut puzzle, frame) = (drafting.blank(), Site::Frame.places(drafting.size));
    drafting.freeze(&mut puzzle, ice, most_on_rim);
    let entrance = drafting.pick(&frame)?;
    let exit = match drafting.symmetry.images(entrance, drafting.size)[..] {
        [_] => drafting.pick(&frame)?,
        [_, image] => image,
        _ => {
            return drafting.refuse(msg!("icebarn-fourfold"));
        }
    };
    if exit == entrance {
        return None;
    }
    puzzle.set(entrance, IN);
    puzzle.set(exit, OUT);
    let answer = drafting.solve(&puzzle, SPEC.recipe.density)?;
    Some(Draft::revealed(puzzle, answer))
}

fn draw_clue(puzzle: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    match place {
        Place::Cell(cell) => {
            painter.fill(Layer::Ground, Tone::Tint, cell);
            for next in puzzle.size.neighbours(cell).filter(|&next| !is_ice(puzzle, next)) {
                painter.along(Layer::Walls, Tone::Ink, cell.edge_to(next), 0.05);
            }
        }
        Place::Edge(edge) => {
            if let Some(dir) = heading(puzzle, edge) {
                painter.arrow(Layer::Clues, Tone::Ink, centre(edge), dir, 0.7);
            }
            if let Some(outside) = edge.cells().into_iter().find(|&cell| !puzzle.size.contains(cell)) {
                let ((x, y), (own_x, own_y)) = (centre(outside), centre(edge));
                let at = (x + (x - own_x) * 1.2, y + (y - own_y) * 0.7);
                painter.text(Layer::Clues, Tone::Ink, at, if clue == IN { "IN" } else { "OUT" }, 0.44, 1.0);
            }
        }
        _ => {}
    }
}
