//! What the genres share in which a number counts the cells that it sees: the limit that one number sets on another's
//! view, and the glances that start from a view.

use enpitsu_core::prelude::*;
use enpitsu_rules::marks::{self, UNSHADED_CONNECTED};

use crate::argument::{Finding, View, argue, word};

pub(crate) const SIGHT: Rule = marks::SIGHT.aided(&[SHARED_LINE]);
const SHARED_LINE: Aid = Aid::technique("shared-line", phrase!("shared-line"), &state);

/// The glance at what the numbers would make of a supposition, for a genre in which that can break these rules.
pub(crate) const fn view_glance(id: &'static str, text: Phrase, breaks: &'static [&'static str]) -> Glance {
    Glance::new(id, text, &[SIGHT.id], breaks)
}

pub(crate) const VIEW_CUT: Glance = view_glance("view-cut", phrase!("glance-view-cut"), &[UNSHADED_CONNECTED.id]);
pub(crate) const VIEW_CLASH: Glance = view_glance("view-clash", phrase!("glance-view-clash"), &[SIGHT.id]);

/// How far a number can see in one direction.
struct Arm {
    dir: Dir,
    length: usize,
    /// The other number that would see too much if it saw further.
    rival: Option<Numbered>,
    /// The cells that keep it so short.
    because: Vec<Cell>,
}

#[derive(Clone, Copy)]
struct Numbered {
    cell: Cell,
    number: u32,
}

#[derive(Clone)]
struct Viewer {
    own: Numbered,
    size: Size,
    /// The other numbers that it could see.
    rivals: Vec<Numbered>,
}

fn state(puzzle: &Puzzle, model: &mut Stating) {
    let size = puzzle.size;
    for (cell, number) in puzzle.cell_numbers() {
        let own = Numbered { cell, number };
        let numbered = |cell: Cell| Some(Numbered { cell, number: puzzle.number(cell)? });
        let rivals: Vec<Numbered> = own.in_range(size).filter_map(numbered).collect();
        let watched: Vec<Cell> = rivals.iter().chain([&own]).flat_map(|other| other.in_range(size)).collect();
        if !model.spend(watched.len() + number as usize) {
            return;
        }
        if !rivals.is_empty() {
            let mut here = model.at(cell, || msg!("number-sees", number, cell, count = number));
            let (viewer, teller) = (Viewer { own, size, rivals: rivals.clone() }, Viewer { own, size, rivals });
            argue(&mut here, watched, Pace::Last, move |view| viewer.find(view));
            word(&mut here, move |view, _| teller.say(view));
        }
    }
}

impl Numbered {
    fn ray(self, size: Size, dir: Dir) -> impl Iterator<Item = Cell> + Clone {
        size.ray(self.cell, dir).take((self.number as usize).saturating_sub(1))
    }

    fn in_range(self, size: Size) -> impl Iterator<Item = Cell> {
        Dir::ALL.into_iter().flat_map(move |dir| self.ray(size, dir))
    }
}

impl Viewer {
    fn arm(&self, view: View, dir: Dir) -> Arm {
        let seen = |from: Cell, dir: Dir| self.size.ray(from, dir).take_while(move |&cell| view.is_unshaded(cell));
        let behind = seen(self.own.cell, dir.opposite());
        let (mut passed, mut length) = (Vec::<Numbered>::new(), 0);
        for cell in self.own.ray(self.size, dir) {
            if view.is_shaded(cell) {
                return Arm { dir, length, rival: None, because: vec![cell] };
            }
            if view.is_open(cell) {
                // To see this cell is to see the unshaded ones beyond it too.
                let beyond = seen(cell, dir);
                let line = behind.clone().count() + length + 2 + beyond.clone().count();
                let met = self.rivals.iter().filter(|rival| beyond.clone().any(|next| next == rival.cell));
                for &rival in passed.iter().chain(met) {
                    let aside = dir.sideways().into_iter().flat_map(|side| seen(rival.cell, side));
                    if line + aside.clone().count() > rival.number as usize {
                        return Arm {
                            dir,
                            length,
                            rival: Some(rival),
                            because: behind.chain(beyond).chain(aside).collect(),
                        };
                    }
                }
            }
            passed.extend(self.rivals.iter().find(|rival| rival.cell == cell));
            length += 1;
        }
        Arm { dir, length, rival: None, because: Vec::new() }
    }

    fn find(&self, view: View) -> Vec<Finding> {
        let arms = Dir::ALL.map(|dir| self.arm(view, dir));
        let blame = |but: Option<Dir>| {
            let others = arms.iter().filter(move |arm| Some(arm.dir) != but);
            others.clone().any(|arm| arm.rival.is_some()).then(|| others.flat_map(|arm| arm.because.clone()).collect())
        };
        let most = 1 + arms.iter().map(|arm| arm.length).sum::<usize>();
        let Some(spare) = most.checked_sub(self.own.number as usize) else {
            return Vec::from_iter(blame(None).map(Finding::broken));
        };
        let needed = |arm: &Arm| {
            let cells = self.own.ray(self.size, arm.dir).take(arm.length.saturating_sub(spare));
            let open: Vec<Cell> = cells.filter(|&cell| view.is_open(cell)).collect();
            (!open.is_empty()).then_some(())?;
            Some(Finding::unshading(open, blame(Some(arm.dir))?))
        };
        arms.iter().filter_map(needed).collect()
    }

    fn say(&self, view: View) -> Message {
        let rivals: Vec<Numbered> = Dir::ALL.into_iter().filter_map(|dir| self.arm(view, dir).rival).collect();
        let rivals = list(rivals.iter().map(|rival| msg!("clue-at", clue = rival.number, place = rival.cell)));
        msg!("view-is-limited", number = self.own.number, cell = self.own.cell, rivals)
    }
}
