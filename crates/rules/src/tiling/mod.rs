//! Dividing a board by choosing among placements.

mod rectangles;
mod regions;

use enpitsu_core::prelude::*;

pub use self::rectangles::{
    ONE_CLUE, RECTANGLES, STRANDED_CELL, Shapes, choose_one_each, clued_rectangles, rectangles_around,
};
pub use self::regions::{check_no_strays, checked_regions, only_clue, regions, sides_of};

/// A piece that may be laid. Its cells are sorted in reading order.
pub struct Tile {
    pub lit: Lit,
    pub cells: Vec<Cell>,
    /// The clue that the piece belongs to, if pieces have one each.
    pub owner: Option<Cell>,
}

/// The pieces that may be laid, whose borders are the answer.
pub struct Tiling {
    /// The tiles of one clue are listed together.
    pub tiles: Vec<Tile>,
    pub borders: PlaceMap<Lit>,
    /// The indices of the tiles over each cell, in order. `None` for a cell that stays bare.
    over: Grid<Option<Vec<usize>>>,
    /// What a piece is called, as a key for the catalogue: `rectangle` or `piece`.
    noun: &'static str,
}

/// For a filling: declares the borders between the `covered` cells, and provides the [`Tiling`].
pub fn declare_tiling(model: &mut Builder, noun: &'static str, tiles: Vec<Tile>, covered: impl Fn(Cell) -> bool) {
    let size = model.size();
    let mut counts = Grid::filled(size, 0);
    tiles.iter().flat_map(|tile| &tile.cells).for_each(|&cell| counts[cell] += 1);
    let mut over = Grid::from_fn(size, |cell| covered(cell).then(|| Vec::with_capacity(counts[cell])));
    for (index, tile) in tiles.iter().enumerate() {
        tile.cells.iter().for_each(|&cell| over[cell].iter_mut().for_each(|indices| indices.push(index)));
    }
    let borders = model.flags(size.inner_edges().filter(|edge| edge.cells().into_iter().all(&covered)), &said::BORDER);
    model.provide(Tiling { tiles, borders, over, noun });
    if model.provided::<BordersLast>().is_none() {
        define_borders(model);
    }
}

/// While this is provided, the borders are not yet tied to the tiles.
struct BordersLast;

/// For an essential rule. The rules settle most tiles, so search ties the borders to them only afterwards.
pub const BORDERS_LAST: [Aid; 2] = [
    Aid::new(Use::Search, &|_, model| _ = model.provide(BordersLast)).first(),
    Aid::new(Use::Search, &|_, model| define_borders(model)),
];

/// An edge is a border unless a tile that is laid spans it.
fn define_borders(model: &mut Builder) {
    let (tiling, mut spanning) = (model.get::<Tiling>(), Vec::new());
    let Tiling { tiles, borders, over, .. } = &*tiling;
    for edge in model.size().inner_edges() {
        let [Some(near), Some(far)] = edge.cells().map(|cell| over[cell].as_ref()) else { continue };
        let mut beyond = far.iter().peekable();
        let spans = |index: &&usize| {
            while beyond.next_if(|other| other < index).is_some() {}
            beyond.peek() == Some(index)
        };
        spanning.clear();
        spanning.extend(near.iter().filter(spans).map(|&index| tiles[index].lit));
        spanning.retain(|&lit| model.known(lit) != Some(false));
        model.definitions().equal_any(!borders[edge], spanning.iter().copied());
    }
}

impl Tiling {
    pub fn over(&self, cell: Cell) -> impl Iterator<Item = &Tile> + Clone {
        self.over[cell].iter().flatten().map(|&index| &self.tiles[index])
    }

    /// The tiles of each clue.
    pub fn by_owner(&self) -> impl Iterator<Item = (Cell, &[Tile])> {
        self.tiles.chunk_by(|a, b| a.owner == b.owner).filter_map(|own| Some((own[0].owner?, own)))
    }
}

/// The tiles that are laid cover each cell that is not bare exactly once.
pub fn cover_once(_: &Puzzle, model: &mut Stating) {
    let tiling = model.get::<Tiling>();
    for cell in model.size().cells().filter(|&cell| tiling.over[cell].is_some()) {
        model
            .at(cell, || msg!("in-one-tile", cell, noun = tiling.noun))
            .exactly(tiling.over(cell).map(|tile| tile.lit), 1);
    }
}

/// For the rule that states [`cover_once`].
pub const OUTLINES: Aid = Aid::new(Use::Steps, &outlines);
/// For that rule too, if each tile has a clue.
pub const COMMON_CELLS: Aid = Aid::technique("common-cells", phrase!("common-cells"), &common_cells);

/// A player who lays a piece draws its whole outline at once.
fn outlines(_: &Puzzle, model: &mut Stating) {
    let tiling = model.get::<Tiling>();
    for tile in &tiling.tiles {
        for (cell, dir) in tile.cells.iter().flat_map(|&cell| Dir::ALL.map(|dir| (cell, dir))) {
            let border = tiling.borders[cell.side(dir)];
            if border != Lit::FALSE && tile.cells.binary_search(&cell.step(dir)).is_err() {
                model.definitions().implies(tile.lit, border);
            }
        }
    }
}

fn common_cells(_: &Puzzle, model: &mut Stating) {
    let tiling = model.get::<Tiling>();
    for (owner, own) in tiling.by_owner().filter(|(_, own)| own.len() > 1) {
        let mut cells: Vec<Cell> = own.iter().flat_map(|tile| tile.cells.iter().copied()).collect();
        cells.sort_unstable();
        cells.dedup();
        for cell in cells {
            let rivals = tiling.over(cell).filter(|tile| tile.owner != Some(owner));
            if rivals.clone().next().is_none() {
                continue;
            }
            if !model.spend(own.len()) {
                return;
            }
            let (with, without): (Vec<&Tile>, Vec<&Tile>) =
                own.iter().partition(|tile| tile.cells.binary_search(&cell).is_ok());

            let mut here = model.at(owner, || msg!("all-tiles-cover", noun = tiling.noun, owner, cell));
            let taken = here.helper();
            here.any(without.iter().map(|tile| tile.lit).chain([taken]));
            rivals.clone().for_each(|tile| here.forbid([taken, tile.lit]));

            let mut here = model.at(owner, || msg!("only-clue-reaches", owner, cell));
            let needed = here.helper();
            here.any(rivals.map(|tile| tile.lit).chain([needed]));
            if with.len() > 1 {
                without.iter().for_each(|tile| here.forbid([needed, tile.lit]));
            }
        }
    }
}
