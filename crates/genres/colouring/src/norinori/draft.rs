//! Drafting a Norinori. Each room starts as two shaded cells of a random packing of dominoes, which leaves one solution.
//! The other cells then join rooms one at a time, wherever that brings no second solution.

use enpitsu_core::prelude::*;
use enpitsu_rules::marks::{DOMINOES, SHADE_ANY_CELL, marked};

use crate::flood::Trails;
use crate::rivals::{Rival, is_plain, rival, without_rivals};

/// The only solution of symmetric rooms is itself symmetric, which halves the puzzle. So no published board has them.
pub(super) const RECIPE: Recipe = Recipe { draft, vary, ..Recipe::new(10, Symmetry::None, Thinning::Keep) };

/// No room of a usual published board is larger.
const LARGEST_ROOM: usize = 15;
/// Two shaded cells at most this many steps apart may be paired in a room.
const LONGEST_LINK: usize = 4;
/// After this many passes over the board, a cell that no room could take joins one all the same.
const PASSES: usize = 5;

/// A Norinori in which a cell that has no room yet stands alone, and is unshaded.
static UNFINISHED: Spec = Spec {
    filling: SHADE_ANY_CELL,
    rules: &[Rule::new("rooms-so-far", Phrase::verbatim(""), &|_| {}, &state_rooms_so_far), DOMINOES],
    ..Spec::DEFAULTS
};

fn state_rooms_so_far(puzzle: &Puzzle, model: &mut Stating) {
    let shaded = marked(model);
    for room in model.rooms(puzzle).iter() {
        model.definitions().exactly(room.iter().map(|cell| shaded[cell]), if room.len() == 1 { 0 } else { 2 });
    }
}

/// A solution, and the rooms so far.
#[derive(Clone)]
struct Plan {
    answer: Answer,
    labels: Grid<Option<usize>>,
}

impl Plan {
    fn draft(&self, mut puzzle: Puzzle) -> Draft {
        puzzle.set_rooms(|cell| self.labels[cell].ok_or(cell));
        Draft { puzzle, answer: self.answer.clone() }
    }

    /// Whether it has one solution, which for an easy puzzle must take no supposition.
    fn is_sound(&self, drafting: &Drafting) -> bool {
        let draft = self.draft(Puzzle::blank(Genre(&UNFINISHED), drafting.size));
        match drafting.difficulty {
            Difficulty::Easy => is_plain(&draft.puzzle, drafting),
            _ => matches!(rival(&draft, drafting), Rival::None),
        }
    }

    fn cells_of(&self, room: Option<usize>) -> impl Iterator<Item = Cell> {
        self.labels.size().cells().filter(move |&cell| self.labels[cell] == room)
    }

    /// The plan in which two shaded cells share a room, and so do the two that were their room-mates.
    fn exchanged(&self, a: Cell, b: Cell) -> Option<Plan> {
        let (rooms, mut plan) = ([self.labels[a], self.labels[b]], self.clone());
        let mate = |own: Cell| self.cells_of(self.labels[own]).find(|&cell| cell != own && self.answer.on(cell));
        (rooms[0] != rooms[1]).then_some(())?;
        rooms.iter().flat_map(|&room| self.cells_of(room)).for_each(|cell| plan.labels[cell] = None);
        for (room, from, to) in [(rooms[0], a, b), (rooms[1], mate(a)?, mate(b)?)] {
            let is_free = |cell: Cell| cell == to || (plan.labels[cell].is_none() && !self.answer.on(cell));
            let is_near = |cell: Cell| cell.distance(from) as usize <= LONGEST_LINK;
            let trails = Trails::new(self.labels.size(), from, |cell| is_near(cell) && is_free(cell));
            (2..=LONGEST_LINK + 1).contains(&trails.back_from(to).count()).then_some(())?;
            trails.back_from(to).for_each(|cell| plan.labels[cell] = room);
        }
        Some(plan)
    }

    /// The plan in which a cell and its images have joined the rooms of a neighbour and its images.
    fn extended(&self, cell: Cell, host: Cell, drafting: &Drafting) -> Plan {
        let mut plan = self.clone();
        let [cells, hosts] = [cell, host].map(|own| drafting.symmetry.images(own.into(), drafting.size));
        for (cell, host) in cells.into_iter().filter_map(Place::cell).zip(hosts.into_iter().filter_map(Place::cell)) {
            plan.labels[cell] = plan.labels[cell].or(self.labels[host]);
        }
        plan
    }
}

/// As many dominoes as fit when they come in random order: about 19 in 100 cells, as on published boards.
fn packing(drafting: &mut Drafting) -> Plan {
    let (size, mut answer) = (drafting.size, Answer::new(drafting.size));
    size.cells().for_each(|cell| answer.set(cell, 0));
    // Dominoes that are laid in about reading order leave fewer gaps.
    let disorder = drafting.leaning(Aspect::Ink, 3, 16);
    let edges = drafting.in_time(size.inner_edges());
    let mut places: Vec<(i32, Edge)> = edges.map(|edge| (edge.y + drafting.between(0, disorder), edge)).collect();
    places.sort_unstable();
    for (_, edge) in places {
        let cells: Vec<Cell> = edge.cells().into_iter().flat_map(|half| drafting.orbit(half)).collect();
        if !cells.iter().any(|cell| answer.on(cell)) {
            cells.iter().for_each(|cell| answer.set(cell, 1));
            let fits = cells.iter().all(|&cell| size.neighbours(cell).filter(|next| answer.on(next)).count() == 1);
            cells.iter().for_each(|cell| answer.set(cell, i32::from(fits)));
        }
    }
    let dominoes = Rooms::groups(size, |cell| answer.on(cell));
    Plan { labels: Grid::from_fn(size, |cell| dominoes.find(cell)), answer }
}

/// Makes dominoes cross borders. An exchange would break a symmetry.
fn cross_borders(plan: &mut Plan, drafting: &mut Drafting) {
    let shaded: Vec<Cell> = drafting.size.cells().filter(|cell| plan.answer.on(cell)).collect();
    let tries = if drafting.symmetry == Symmetry::None { drafting.leaning(Aspect::Layout, 3, 8) } else { 0 };
    for cell in drafting.shuffled(shaded.repeat(tries as usize)) {
        let other = drafting.cell_near(cell.into(), 2);
        if plan.answer.on(other)
            && let Some(next) = plan.exchanged(cell, other).filter(|next| next.is_sound(drafting))
        {
            *plan = next;
        }
    }
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    let (size, mut plan) = (drafting.size, packing(drafting));
    cross_borders(&mut plan, drafting);
    // One published room in five is just a domino, and those give the way in.
    let closed = [0.4, 0.3, 0.1][(drafting.difficulty as usize).min(2)];
    let is_domino = |room: usize| plan.cells_of(Some(room)).count() == 2;
    let is_closed: Vec<bool> =
        drafting.in_time(0..size.area()).map(|room| is_domino(room) && drafting.chance(closed)).collect();
    for pass in drafting.in_time(0..size.area()) {
        let (homeless, is_choosy) = (Vec::from_iter(plan.cells_of(None)), pass < PASSES);
        for cell in drafting.shuffled(homeless) {
            let has_space =
                |room: usize| is_closed.get(room) == Some(&false) && plan.cells_of(Some(room)).count() < LARGEST_ROOM;
            let is_host = |next: &Cell| plan.labels[*next].is_some_and(|room| pass + 1 >= PASSES || has_space(room));
            let hosts = drafting.shuffled(size.neighbours(cell).filter(is_host));
            let mut plans = hosts.into_iter().map(|host| plan.extended(cell, host, drafting));
            plan = plans.find(|next| !is_choosy || next.is_sound(drafting)).unwrap_or(plan);
        }
    }
    let draft = plan.draft(drafting.blank());
    is_solution(&draft.puzzle, &draft.answer).then(|| without_rivals(draft, drafting, spoil))
}

/// A cell that only a rival shades goes to another room, which leaves that rival one short.
fn spoil(draft: &mut Draft, _: &Answer, cell: Cell, drafting: &mut Drafting) -> Option<()> {
    (!draft.answer.on(cell)).then_some(())?;
    draft.puzzle = handed_over(&draft.puzzle, cell, drafting).filter(|puzzle| is_solution(puzzle, &draft.answer))?;
    Some(())
}

fn handed_over(old: &Puzzle, cell: Cell, drafting: &mut Drafting) -> Option<Puzzle> {
    let rooms = old.rooms();
    let puzzle = drafting.hand_over(old, cell, |next| rooms.holding(next).len() < LARGEST_ROOM)?;
    (puzzle.rooms().len() == rooms.len()).then_some(puzzle)
}

/// Hands a cell near a place to the room beside it. If the cell is shaded, the board is solved again.
fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    let cell = drafting.cell_near(near, 1);
    let puzzle = handed_over(&draft.puzzle, cell, drafting)?;
    let answer = match draft.answer.on(cell) {
        true => drafting.solve_like(&puzzle, &draft.answer, cell.into())?,
        false => draft.answer.clone(),
    };
    is_solution(&puzzle, &answer).then_some(Draft { puzzle, answer })
}
