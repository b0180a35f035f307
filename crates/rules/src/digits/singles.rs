//! Words for the last number that a cell can take and the last cell that a number can take, with what rules out each
//! of the others.

use std::cell::RefCell;
use std::rc::Rc;

use enpitsu_core::prelude::*;
use enpitsu_core::words::{Join, joined};

/// What a genre can point at on the board when a number cannot go in an empty cell.
pub trait Obstacles {
    /// `None` if it takes an earlier step to see.
    fn obstacle(&self, occasion: &Occasion, cell: Cell, value: i32) -> Option<Obstacle>;

    /// The clue that a player starts from, if one leaves the cell only a few numbers.
    fn scope(&self, _: &Occasion, _: Cell) -> Option<Scope> {
        None
    }
}

pub(super) struct ObstacleFinder {
    pub obstacles: Box<dyn Obstacles>,
}

/// For an aid that comes first. The rules of this module then word their singles by these obstacles.
pub fn point_at(model: &mut Builder, obstacles: impl Obstacles + 'static) {
    let further = model.shared(|_| Further::default());
    model.provide(ObstacleFinder { obstacles: Box::new(WithFurther { own: Box::new(obstacles), further }) });
}

/// Likewise, for a rule that is added to a genre's. Its obstacles are named where the genre has none to name.
pub fn also_point_at(model: &mut Builder, obstacles: impl Obstacles + 'static) {
    model.shared(|_| Further::default()).all.borrow_mut().push(Box::new(obstacles));
}

#[derive(Default)]
struct Further {
    all: RefCell<Vec<Box<dyn Obstacles>>>,
}

struct WithFurther {
    own: Box<dyn Obstacles>,
    further: Rc<Further>,
}

impl WithFurther {
    fn first<T>(&self, ask: impl Fn(&dyn Obstacles) -> Option<T>) -> Option<T> {
        ask(&*self.own).or_else(|| self.further.all.borrow().iter().find_map(|other| ask(&**other)))
    }
}

impl Obstacles for WithFurther {
    fn obstacle(&self, occasion: &Occasion, cell: Cell, value: i32) -> Option<Obstacle> {
        self.first(|obstacles| obstacles.obstacle(occasion, cell, value))
    }

    fn scope(&self, occasion: &Occasion, cell: Cell) -> Option<Scope> {
        self.first(|obstacles| obstacles.scope(occasion, cell))
    }
}

pub struct Obstacle {
    /// A clause. Numbers with equal words are said together: it gets them as `$all` and as `$any`, their `$count`, and
    /// their `$twins`. If it has no twin, its attribute `.place` says why some `$cells` are no place for a number.
    pub words: Message,
    /// The cell that has the number already.
    pub twin: Option<Cell>,
}

pub struct Scope {
    pub values: Vec<i32>,
    /// A clause that says so.
    pub words: Message,
}

/// The number that a cell shows, given or written.
pub fn shown(occasion: &Occasion, cell: Cell) -> Option<i32> {
    occasion.board.get(cell).or(occasion.puzzle.number(cell).map(|number| number as i32))
}

/// The obstacle that one of some cells is, if it shows the number.
pub fn twin_among(
    occasion: &Occasion,
    mut cells: impl Iterator<Item = Cell>,
    value: i32,
    words: impl Into<Message>,
) -> Option<Obstacle> {
    let twin = cells.find(|&cell| shown(occasion, cell) == Some(value))?;
    Some(Obstacle { words: words.into(), twin: Some(twin) })
}

pub fn twin_in_line(occasion: &Occasion, cell: Cell, value: i32) -> Option<Obstacle> {
    let line = |dir: Dir| [dir, dir.opposite()].into_iter().flat_map(|dir| occasion.puzzle.size.ray(cell, dir));
    twin_among(occasion, line(Dir::Right), value, phrase!("its-row-has"))
        .or_else(|| twin_among(occasion, line(Dir::Down), value, phrase!("its-column-has")))
}

/// A step that rests on one argument, which is a clause.
pub fn because(reason: Message) -> Message {
    msg!("argument", reason)
}

/// Numbers that are ruled out in the same words.
struct Alike {
    words: Message,
    values: Vec<i32>,
    twins: Vec<Cell>,
}

/// A clause for each kind of obstacle to some numbers, with those that have none last.
pub fn objections(ruled_out: impl IntoIterator<Item = (i32, Option<Obstacle>)>) -> Vec<Message> {
    let mut kinds: Vec<Alike> = Vec::new();
    let earlier = Message::from(phrase!("ruled-out-earlier"));
    for (value, obstacle) in ruled_out {
        let Obstacle { words, twin } = obstacle.unwrap_or_else(|| Obstacle { words: earlier.clone(), twin: None });
        match kinds.iter_mut().find(|kind| kind.words == words) {
            Some(kind) => {
                kind.values.push(value);
                kind.twins.extend(twin);
            }
            None => kinds.push(Alike { words, values: vec![value], twins: Vec::from_iter(twin) }),
        }
    }
    kinds.sort_by_key(|kind| kind.words == earlier);
    let clause = |Alike { words, values, twins }| {
        let words = words.with("count", values.len()).with("twins", list(twins));
        words.with("all", list(values.iter().copied())).with("any", either(values))
    };
    kinds.into_iter().map(clause).collect()
}

pub(super) fn last_number(obstacles: &dyn Obstacles, occasion: &Occasion, cell: Cell, number: &Choice) -> Message {
    let scope = obstacles.scope(occasion, cell);
    let is_in_scope = |value: i32| scope.as_ref().is_none_or(|scope| scope.values.contains(&value));
    let others = number.options().filter(|&(value, lit)| is_in_scope(value) && !occasion.sets.contains(&lit));
    let clauses = objections(others.map(|(value, _)| (value, obstacles.obstacle(occasion, cell, value))));
    match scope {
        Some(Scope { words, .. }) => {
            msg!("last-number-in-scope", cell, reasons = joined(Join::Clauses, [words].into_iter().chain(clauses)))
        }
        None if clauses.is_empty() => msg!("needs-a-number", cell),
        None => msg!("last-number", cell, reasons = joined(Join::Clauses, clauses)),
    }
}

pub(super) fn last_place(
    obstacles: &dyn Obstacles,
    occasion: &Occasion,
    cells: &[Cell],
    group: Message,
    value: i32,
) -> Message {
    if cells.iter().filter(|&&cell| shown(occasion, cell) == Some(value)).count() > 1 {
        return msg!("group-has-two", group, value);
    }
    let is_settled = |cell: Cell| {
        let mut settled = occasion.sets.iter().filter_map(|&lit| (occasion.fact)(lit));
        shown(occasion, cell).is_some() || settled.any(|fact| fact.place == cell.into())
    };
    let (mut twins, mut by_clue, mut earlier, mut others) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for &cell in cells.iter().filter(|&&cell| !is_settled(cell)) {
        match obstacles.obstacle(occasion, cell, value) {
            Some(Obstacle { twin: Some(twin), .. }) => twins.push(twin),
            Some(Obstacle { words, .. }) if words.phrase.has_form("place") => {
                match others.iter_mut().find(|(own, _): &&mut (Message, Vec<Cell>)| *own == words) {
                    Some((_, cells)) => cells.push(cell),
                    None => others.push((words, vec![cell])),
                }
            }
            _ if obstacles.scope(occasion, cell).is_some_and(|scope| !scope.values.contains(&value)) => {
                by_clue.push(cell)
            }
            _ => earlier.push(cell),
        }
    }
    twins.sort_unstable();
    twins.dedup();
    let clauses = [
        (!earlier.is_empty()).then(|| msg!("places-lost-earlier", count = earlier.len(), cells = list(earlier))),
        (!by_clue.is_empty()).then(|| msg!("places-lost-to-clues", count = by_clue.len(), cells = list(by_clue))),
        (!twins.is_empty()).then(|| msg!("places-lost-to-twins", value, count = twins.len(), twins = list(twins))),
    ];
    let place_words = |(words, cells): (Message, Vec<Cell>)| {
        Message { form: Some("place"), ..words }.with("subjects", cells.len()).with("cells", list(cells))
    };
    let clauses: Vec<Message> = others.into_iter().map(place_words).chain(clauses.into_iter().flatten()).collect();
    if clauses.is_empty() {
        return msg!("last-empty-cell", group, value);
    }
    msg!("last-place", group, value, reasons = joined(Join::Clauses, clauses))
}
