//! The tetrominoes as a player weighs them: those that fit a room, less those with a fault.

use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::table::{Ways, one_of};
use enpitsu_rules::marks::marked;

use super::tetrominoes::{Letter, Tetromino, tetrominoes_in};
use crate::argument::{Finding, View, argue, word};

/// A player weighs a room against its neighbours only when it has at most this many tetrominoes left,
const FEW_OWN: usize = 12;
/// and then only against a neighbour with at most this many.
const FEW_THEIRS: usize = 6;
/// To stay short, a step names the tetrominoes that it rules out only if they have no more open cells than this
/// between them, and the blocks that they would fill only if there are no more of those.
const NAMED: usize = 2;

/// Why a tetromino that fits its room is wrong.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fault {
    /// A cell of it that is already shaded touches its own shape.
    Touches,
    FillsBlock,
    /// Any cell of it would touch its own shape.
    MeetsTwin,
    /// It touches nothing that could be shaded.
    Isolated,
    /// It clashes with every tetromino that is left to another room.
    Crowds,
}

/// A fault of one tetromino.
struct Objection {
    fault: Fault,
    /// Where it meets the room that it clashes with.
    at: Option<Cell>,
    because: Vec<Cell>,
}

struct Layout {
    size: Size,
    rooms: Rc<Rooms>,
    /// By room.
    pieces: Vec<Vec<Tetromino>>,
}

fn layout(puzzle: &Puzzle, model: &mut Builder) -> Rc<Layout> {
    model.shared(|model| {
        let rooms = model.rooms(puzzle);
        let pieces = (0..rooms.len()).map(|id| tetrominoes_in(puzzle, &rooms, id)).collect();
        Layout { size: puzzle.size, rooms, pieces }
    })
}

/// Each room holds one of its tetrominoes.
pub(super) fn state_choice(puzzle: &Puzzle, model: &mut Stating) {
    let (layout, shaded) = (layout(puzzle, model), marked(model));
    for (room, pieces) in layout.rooms.iter().zip(&layout.pieces) {
        if !model.spend(room.len() * room.len() / 2) {
            return;
        }
        let (place, mut ways) = (Place::Room(room[0]), Ways::default());
        pieces.iter().for_each(|piece| ways.add(piece.cells.map(|cell| shaded[cell])));
        let mut here = model.at(place, || msg!("lits-holds-one", room = place));
        here.detail(|| {
            let room = room.to_vec();
            Box::new(move |Occasion { board, sets, .. }| {
                match room.iter().filter(|cell| board.on(*cell)).count() == 4 && !sets.is_empty() {
                    true => msg!("room-has-shaded", room = place, count = 4),
                    false => msg!("lits-holds-one", room = place),
                }
            })
        });
        one_of(&mut here, ways, room.iter().map(|cell| shaded[cell]), Pace::Local);
    }
}

/// Each room loses the tetrominoes with these faults. It is silent unless one has the last of them.
pub(super) fn state_faults(puzzle: &Puzzle, model: &mut Stating, faults: &'static [Fault], pace: Pace) {
    let layout = layout(puzzle, model);
    for (id, room) in layout.rooms.iter().enumerate() {
        let watched = layout.watched(id);
        if !model.spend(watched.len()) {
            return;
        }
        let place = Place::Room(room[0]);
        let mut here = model.at(place, || msg!("lits-holds-one", room = place));
        let (finder, teller) = (layout.clone(), layout.clone());
        argue(&mut here, watched, pace, move |view| finder.find(view, id, faults));
        word(&mut here, move |view, occasion| teller.say(view, id, faults, occasion));
    }
}

impl Layout {
    /// The cells of a room, and of those that it meets at a side or a corner.
    fn watched(&self, id: usize) -> Vec<Cell> {
        let around = self.rooms[id].iter().flat_map(|cell| cell.corners()).flat_map(Corner::cells);
        let mut ids: Vec<usize> = around.filter_map(|cell| self.rooms.find(cell)).collect();
        ids.sort_unstable();
        ids.dedup();
        ids.into_iter().flat_map(|id| &self.rooms[id]).copied().collect()
    }

    fn fitting<'a>(&'a self, view: View<'a>, id: usize) -> impl Iterator<Item = &'a Tetromino> + Clone {
        let shaded = self.rooms[id].iter().filter(|&&cell| view.is_shaded(cell)).count();
        self.pieces[id].iter().filter(move |piece| {
            !piece.cells.iter().any(|&cell| view.is_unshaded(cell))
                && piece.cells.iter().filter(|&&cell| view.is_shaded(cell)).count() == shaded
        })
    }

    /// The cells of other rooms that share a side with one of these, which are of the room `id`.
    fn shore<'a>(
        &'a self,
        id: usize,
        cells: impl Iterator<Item = Cell> + Clone + 'a,
    ) -> impl Iterator<Item = Cell> + Clone + 'a {
        cells.flat_map(|cell| self.size.neighbours(cell)).filter(move |&next| self.rooms.id(next) != id)
    }

    fn must_be(&self, view: View, id: usize, letter: Letter) -> bool {
        let mut fitting = self.fitting(view, id).peekable();
        fitting.peek().is_some() && fitting.all(|piece| piece.letter == letter)
    }

    /// A 2x2 block at a tetromino whose other cells all pass a test.
    fn block(piece: &Tetromino, fills: impl Fn(Cell) -> bool) -> Option<[Cell; 4]> {
        let mut blocks = piece.cells.iter().flat_map(|cell| cell.corners()).map(Corner::cells);
        blocks.find(|block| block.iter().all(|&cell| piece.cells.contains(&cell) || fills(cell)))
    }

    fn clash(ours: &Tetromino, theirs: &Tetromino) -> bool {
        let touch = ours.cells.iter().any(|a| theirs.cells.iter().any(|&b| a.distance(b) == 1));
        touch && (ours.letter == theirs.letter || Layout::block(ours, |cell| theirs.cells.contains(&cell)).is_some())
    }

    fn objection(&self, view: View, id: usize, piece: &Tetromino, fault: Fault) -> Option<Objection> {
        let cells = piece.cells.into_iter();
        let against = |at: Cell| Objection { fault, at: Some(at), because: self.rooms.holding(at).to_vec() };
        match fault {
            Fault::FillsBlock => {
                let because = Layout::block(piece, |cell| view.is_shaded(cell))?.to_vec();
                Some(Objection { fault, at: None, because })
            }
            Fault::Touches | Fault::MeetsTwin => {
                let own = cells.filter(move |&cell| fault == Fault::MeetsTwin || view.is_shaded(cell));
                let mut met = self.shore(id, own).filter(|&next| view.is_shaded(next));
                met.find(|&next| self.must_be(view, self.rooms.id(next), piece.letter)).map(against)
            }
            Fault::Isolated => {
                let shore = self.shore(id, cells);
                let is_alone = self.rooms.len() > 1 && shore.clone().all(|next| view.is_unshaded(next));
                is_alone.then(|| Objection { fault, at: None, because: shore.collect() })
            }
            Fault::Crowds => {
                let mut met = self.shore(id, cells).filter(|&next| !view.is_unshaded(next));
                let is_crowded = |&next: &Cell| {
                    let mut theirs = self.fitting(view, self.rooms.id(next));
                    theirs.by_ref().take(FEW_THEIRS).all(|their| Layout::clash(piece, their)) && theirs.next().is_none()
                };
                met.find(is_crowded).map(against)
            }
        }
    }

    fn first_objection(&self, view: View, id: usize, piece: &Tetromino, faults: &[Fault]) -> Option<Objection> {
        faults.iter().find_map(|&fault| self.objection(view, id, piece, fault))
    }

    fn find(&self, view: View, id: usize, faults: &[Fault]) -> Option<Finding> {
        let (room, &newest) = (&self.rooms[id], faults.last()?);
        let fitting: Vec<&Tetromino> = self.fitting(view, id).collect();
        let is_settled = newest != Fault::Touches && fitting.len() == 1;
        if is_settled && !room.iter().any(|&cell| view.is_open(cell))
            || newest == Fault::Crowds && fitting.len() > FEW_OWN
        {
            return None;
        }
        fitting.iter().find(|piece| self.objection(view, id, piece, newest).is_some())?;
        let (mut sound, mut faulty) = (Vec::new(), Vec::new());
        for piece in fitting {
            match self.first_objection(view, id, piece, faults) {
                Some(objection) => faulty.push((piece, objection)),
                None => sound.push(piece),
            }
        }
        let mut finding = Finding { is_broken: sound.is_empty(), because: room.to_vec(), ..Finding::default() };
        for &cell in room.iter().filter(|&&cell| view.is_open(cell) && !sound.is_empty()) {
            match sound.iter().filter(|piece| piece.cells.contains(&cell)).count() {
                0 => finding.unshade.push(cell),
                count if count == sound.len() => finding.shade.push(cell),
                _ => {}
            }
        }
        for (piece, objection) in faulty {
            let has = |cell: &Cell| piece.cells.contains(cell);
            if finding.is_broken || finding.unshade.iter().any(has) || !finding.shade.iter().all(has) {
                finding.because.extend(objection.because);
            }
        }
        Some(finding)
    }

    /// Names the tetrominoes that still fit the reader's board and that a step rules out, and their faults.
    fn say(&self, view: View, id: usize, faults: &[Fault], occasion: &Occasion) -> Message {
        let (room, sets) = (Place::Room(self.rooms[id][0]), occasion.sets);
        let board = View { holds: &|lit| (view.holds)(lit) || (occasion.is_known)(lit), ..view };
        let is_ruled_out = |piece: &&Tetromino| {
            let denies = |cell: &Cell| sets.contains(&view.shaded[cell].is(!piece.cells.contains(cell)));
            sets.is_empty() || self.rooms[id].iter().any(denies)
        };
        let (mut blocks, mut twins, mut crowded) = (Vec::new(), Vec::<(Cell, Letter)>::new(), Vec::new());
        let (mut fits, mut open_cells, mut is_isolated) = (Vec::new(), 0, false);
        for piece in self.fitting(board, id).filter(is_ruled_out) {
            let Some(Objection { fault, at, because }) = self.first_objection(view, id, piece, faults) else {
                continue;
            };
            let cells: Vec<Cell> = piece.cells.into_iter().filter(|&cell| board.is_open(cell)).collect();
            open_cells += cells.len();
            fits.push(msg!("lits-placed", shape = piece.letter.name(), cells = list(cells)));
            let is_new = |&at: &Cell| twins.iter().all(|&(told, _)| self.rooms.id(told) != self.rooms.id(at));
            match fault {
                Fault::Touches | Fault::MeetsTwin => twins.extend(at.filter(is_new).map(|at| (at, piece.letter))),
                Fault::Crowds => crowded.extend(at.map(|at| self.rooms.holding(at)[0])),
                Fault::FillsBlock if blocks.contains(&because) => {}
                Fault::FillsBlock => blocks.push(because),
                Fault::Isolated => is_isolated = true,
            }
        }
        crowded.sort_unstable();
        crowded.dedup();
        let twin = |&(cell, letter): &(Cell, Letter)| msg!("lits-twin", shape = letter.name(), cell);
        let told = [
            (!blocks.is_empty()).then(|| match blocks.len() {
                ..=NAMED => msg!("lits-fills-these", blocks = either(blocks.iter().map(|block| Rect::around(block)))),
                _ => msg!("lits-fills-block"),
            }),
            (!twins.is_empty()).then(|| msg!("lits-meets-twin", twins = either(twins.iter().map(twin)))),
            is_isolated.then(|| msg!("lits-is-isolated")),
            (!crowded.is_empty()).then(|| msg!("lits-crowds", cell = either(crowded))),
        ];
        let (is_named, count) = (open_cells <= NAMED, fits.len());
        match told.iter().any(Option::is_some) {
            true => msg!(
                "lits-must-fit",
                room,
                is_named,
                count,
                fits = either(fits),
                faults = either(told.into_iter().flatten())
            ),
            false => msg!("lits-holds-one", room),
        }
    }
}
