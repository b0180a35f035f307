//! Rooms and numbers are mended together, since random rooms hardly ever have a solution.
//!
//! Each room always holds its numbers from 1 up. Where two numbers are too close, two cells of a room swap theirs, or a
//! cell moves to the next room. A change that makes things worse is seldom kept.

use enpitsu_core::prelude::*;

use super::ripples;

/// The areas that rooms start with. A quarter of the published ones are single cells, and the mean is 3 to 4. The mean
/// does not change while the board is mended.
const AREAS: &[usize] = &[1, 2, 3, 3, 4, 4, 5, 5, 6, 6];
/// The chance that a change is kept, for each clash that it adds.
const LENIENCE: f64 = 0.03;
/// Changes tried for each cell before the board is given up.
const CHANGES_A_CELL: usize = 600;

/// A cell that leaves one room for another.
struct Move {
    cell: Cell,
    from: usize,
    to: usize,
}

struct Board {
    rooms: Vec<Vec<Cell>>,
    room: Grid<usize>,
    numbers: Grid<i32>,
    /// No room grows beyond this area.
    largest: usize,
    /// The numbers that the change at hand has replaced, and the clashes that it has added.
    replaced: Vec<(Cell, i32)>,
    added: i32,
}

pub(super) fn mended(drafting: &mut Drafting) -> Option<Draft> {
    let size = drafting.size;
    let mut puzzle = drafting.grown_rooms(&[], AREAS, 0.5);
    let rooms = puzzle.rooms();
    // The largest room of a published board has 6 or 7 cells. A large board has more clashes to mend, and needs the slack.
    let largest = if size.area() > 200 { 8 } else { drafting.leaning(Aspect::Regions, 6, 7) as usize };
    let mut numbers = Grid::filled(size, 0);
    for room in rooms.iter() {
        drafting.shuffled(room).iter().zip(1..).for_each(|(&&cell, number)| numbers[cell] = number);
    }
    let room = Grid::from_fn(size, |cell| rooms.id(cell));
    let mut board = Board {
        rooms: rooms.iter().map(<[_]>::to_vec).collect(),
        room,
        numbers,
        largest,
        replaced: Vec::new(),
        added: 0,
    };
    let (mut suspects, mut is_suspect): (Vec<Cell>, _) = (size.cells().collect(), Grid::filled(size, true));
    for _ in drafting.in_time(0..CHANGES_A_CELL * size.area()) {
        let index = drafting.below(suspects.len());
        let Some(&spot) = suspects.get(index) else {
            let mut answer = puzzle.blank_answer();
            size.cells().for_each(|cell| answer.set(cell, board.numbers[cell]));
            puzzle.set_rooms(|cell| board.room[cell]);
            return Some(Draft::revealed(puzzle, answer));
        };
        if board.clashes(spot) == 0 {
            is_suspect[suspects.swap_remove(index)] = false;
            continue;
        }
        let reach = drafting.between(0, 1);
        board.change(drafting.cell_near(spot.into(), reach), drafting);
        let clashing =
            board.replaced.iter().flat_map(|&(cell, _)| board.twins(cell).flat_map(move |twin| [cell, twin]));
        suspects.extend(clashing.filter(|&cell| !std::mem::replace(&mut is_suspect[cell], true)));
    }
    None
}

impl Board {
    /// The cells that have the number of this one and are too close.
    fn twins(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        let number = self.numbers[cell];
        ripples(self.numbers.size(), cell, number).filter(move |&other| self.numbers[other] == number)
    }

    fn clashes(&self, cell: Cell) -> i32 {
        self.twins(cell).count() as i32
    }

    fn write(&mut self, cell: Cell, number: i32) {
        self.added -= self.clashes(cell);
        self.replaced.push((cell, std::mem::replace(&mut self.numbers[cell], number)));
        self.added += self.clashes(cell);
    }

    fn transfer(&mut self, cell: Cell, to: usize) {
        self.rooms[self.room[cell]].retain(|&other| other != cell);
        self.rooms[to].push(cell);
        self.room[cell] = to;
    }

    fn change(&mut self, cell: Cell, drafting: &mut Drafting) -> Option<()> {
        (self.added, self.replaced) = (0, Vec::new());
        let mut moves = Vec::new();
        if drafting.chance(0.5) {
            let other = drafting.pick(&self.rooms[self.room[cell]])?;
            let (own, theirs) = (self.numbers[cell], self.numbers[other]);
            self.write(cell, theirs);
            self.write(other, own);
        } else {
            moves = self.moves(cell, cell.step(drafting.pick(&Dir::ALL)?), drafting.symmetry)?;
        }
        // The room's highest number goes with the cell, and the cell's own number stays.
        for &Move { cell, from, to } in &moves {
            let highest = self.rooms[from].iter().copied().max_by_key(|&own| self.numbers[own])?;
            self.write(highest, self.numbers[cell]);
            self.transfer(cell, to);
            self.write(cell, self.rooms[to].len() as i32);
        }
        if !(0..self.added).all(|_| drafting.chance(LENIENCE)) {
            self.replaced.drain(..).rev().for_each(|(cell, number)| self.numbers[cell] = number);
            moves.into_iter().for_each(|Move { cell, from, .. }| self.transfer(cell, from));
        }
        Some(())
    }

    /// A cell and its images, each with its room and the room that it would join. The rooms must all differ, and stay
    /// connected.
    fn moves(&self, cell: Cell, host: Cell, symmetry: Symmetry) -> Option<Vec<Move>> {
        let (size, &to) = (self.room.size(), self.room.get(host)?);
        let mut rest: Vec<Cell> = self.rooms[self.room[cell]].iter().copied().filter(|&own| own != cell).collect();
        (to != self.room[cell] && self.rooms[to].len() < self.largest).then_some(())?;
        let mut reached = vec![rest.pop()?];
        while let Some(index) = rest.iter().position(|own| reached.iter().any(|other| other.distance(*own) == 1)) {
            reached.push(rest.swap_remove(index));
        }
        let [cells, hosts] =
            [cell, host].map(|own| symmetry.images(own.into(), size).into_iter().filter_map(Place::cell));
        let moves: Vec<Move> =
            cells.zip(hosts).map(|(cell, host)| Move { cell, from: self.room[cell], to: self.room[host] }).collect();
        let mut rooms: Vec<usize> = moves.iter().flat_map(|own| [own.from, own.to]).collect();
        rooms.sort_unstable();
        rooms.dedup();
        (rest.is_empty() && rooms.len() == 2 * moves.len()).then_some(moves)
    }
}
