//! Finding where a pattern lies on a board.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use super::{Demand, Element, Pattern, Picture};
use crate::board::{Cell, Clue, Grid, Place, PlaceMap, Puzzle, Rect};
use crate::genre::Slot;
use crate::model::{Fact, Lit, Role};
use crate::words::Arg;

/// A pattern at one place, in one orientation. All that it asks of the puzzle is so.
pub struct Match {
    pub premises: Vec<Lit>,
    pub conclusions: Vec<Lit>,
    /// Where a player would point.
    pub anchor: Place,
    pub clues: Vec<Place>,
    pub names: Vec<(&'static str, Arg)>,
}

pub struct Matcher<'a> {
    puzzle: &'a Puzzle,
    slots: PlaceMap<Option<Slot>>,
    /// For each place: the literal of each of its values.
    values: PlaceMap<Vec<(i32, Lit)>>,
    clues: BTreeMap<Clue, Vec<Place>>,
    /// For each cell: where its room's number stands, and that number.
    room_clues: OnceCell<Grid<Option<(Place, u32)>>>,
}

impl<'a> Matcher<'a> {
    pub fn new(puzzle: &'a Puzzle, facts: &[Fact]) -> Matcher<'a> {
        let mut values: PlaceMap<Vec<(i32, Lit)>> = PlaceMap::new(puzzle.size);
        for fact in facts.iter().filter(|fact| fact.role != Role::Note) {
            values[fact.place].push((fact.value, fact.lit));
            values[fact.place].extend(fact.otherwise.map(|value| (value, !fact.lit)));
        }
        let mut clues: BTreeMap<Clue, Vec<Place>> = BTreeMap::new();
        puzzle.all_clues().for_each(|(place, clue)| clues.entry(clue).or_default().push(place));
        Matcher { puzzle, slots: puzzle.slot_map(), values, clues, room_clues: OnceCell::new() }
    }

    pub fn matches(&self, pattern: &Pattern) -> Vec<Match> {
        let mut found = Vec::new();
        for picture in &pattern.orientations {
            for origin in self.origins(picture) {
                let (bottom, right) = (origin.row + picture.block.bottom, origin.col + picture.block.right);
                let block = Rect { top: origin.row, left: origin.col, bottom, right };
                let mut printed = picture.elements.iter().filter(|element| element.is_printed());
                if printed.all(|element| self.shows(element, origin) == element.holds)
                    && pattern.condition.is_none_or(|condition| condition(self.puzzle, block))
                {
                    found.extend(self.lay(picture, origin));
                }
            }
        }
        found
    }

    /// Where the top left cell of a picture could be. If it has a clue, only a few places are left.
    fn origins(&self, picture: &Picture) -> Vec<Cell> {
        let size = self.puzzle.size;
        let Some((element, clue)) = picture.elements.iter().find_map(|element| match element.demand {
            Demand::Clue(clue) if element.holds => Some((element, clue)),
            _ => None,
        }) else {
            return Rect { top: 1 - picture.block.bottom, left: 1 - picture.block.right, ..size.rect() }
                .cells()
                .collect();
        };
        let offsets = self.clues.get(&clue).into_iter().flatten().filter_map(|place| place.half());
        let offsets = offsets.map(|(y, x)| (y - element.y, x - element.x));
        offsets.filter(|(y, x)| y % 2 == 0 && x % 2 == 0).map(|(y, x)| Cell::new(y / 2, x / 2)).collect()
    }

    fn shows(&self, element: &Element, origin: Cell) -> bool {
        let (puzzle, place) = (self.puzzle, element.place(origin));
        match element.demand {
            Demand::Clue(clue) => puzzle.clue(place) == Some(clue),
            Demand::AnyClue => puzzle.clue(place).is_some(),
            Demand::Wall => puzzle.walls[place],
            Demand::RoomNumber(wanted) => self.room_clue(place).is_some_and(|(_, number)| number == wanted),
            _ => self.is_on_board(place),
        }
    }

    fn is_on_board(&self, place: Place) -> bool {
        place.cell().is_some_and(|cell| self.puzzle.size.contains(cell))
    }

    fn room_clue(&self, place: Place) -> Option<(Place, u32)> {
        let by_cell = self.room_clues.get_or_init(|| {
            let rooms = self.puzzle.rooms();
            let by_room = Vec::from_iter(rooms.iter().map(|room| self.puzzle.room_number(room)));
            Grid::from_fn(self.puzzle.size, |cell| by_room[rooms.find(cell)?])
        });
        *by_cell.get(place.cell()?)?
    }

    /// `None` if the model cannot say it.
    fn literal(&self, element: &Element, origin: Cell) -> Option<Lit> {
        let place = element.place(origin);
        let is_beyond = place.cell().is_some() && !self.is_on_board(place);
        let wanted = match element.demand {
            Demand::Value(value) | Demand::Slash(value) | Demand::Bar(value) if !is_beyond => value,
            Demand::OffOrBeyond => 0,
            _ => return None,
        };
        let lit = match &self.values[place][..] {
            [] if self.slots[place].is_some() => return None,
            [] => Lit::TRUE.is(wanted == 0),
            // A value with no literal is ruled out, unless one literal stands for "some number".
            values => match values.iter().find(|&&(value, _)| value == wanted) {
                Some(&(_, lit)) => lit,
                None if values.iter().any(|&(value, _)| value < 0) => return None,
                None => Lit::FALSE,
            },
        };
        Some(lit.is(element.holds))
    }

    /// `None` if a premise can never hold, or the conclusions say nothing.
    fn lay(&self, picture: &Picture, origin: Cell) -> Option<Match> {
        let (mut premises, mut conclusions, mut clues) = (Vec::new(), Vec::new(), Vec::new());
        for element in &picture.elements {
            let place = element.place(origin);
            match element.demand {
                Demand::Clue(_) | Demand::AnyClue if element.holds => clues.push(place),
                Demand::RoomNumber(_) => clues.extend(self.room_clue(place).map(|(clue, _)| clue)),
                _ if element.is_printed() => {}
                _ if element.is_conclusion => conclusions.extend(self.literal(element, origin)),
                _ => premises.push(self.literal(element, origin)?),
            }
        }
        premises.retain(|&lit| lit != Lit::TRUE);
        conclusions.retain(|&lit| lit != Lit::TRUE);
        if premises.contains(&Lit::FALSE) || conclusions.is_empty() {
            return None;
        }
        let shifted =
            |place: Place| place.half().map_or(place, |(y, x)| Place::at(y + 2 * origin.row, x + 2 * origin.col));
        let named: Vec<(&'static str, Place)> =
            picture.names.iter().map(|&(name, place)| (name, shifted(place))).collect();
        let last = picture.elements.last()?.place(origin);
        let anchor = named.iter().min().map(|&(_, place)| place).or(clues.first().copied()).unwrap_or(last);
        let names = named.into_iter().map(|(name, place)| (name, place.into())).collect();
        Some(Match { premises, conclusions, anchor, clues, names })
    }
}
