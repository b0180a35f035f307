//! Dense tables keyed by cell or by place.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use super::{Cell, Dir, Place, Site, Size};

/// A value for each cell inside the frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Grid<T> {
        let mut values = Vec::with_capacity(size.area());
        values.extend(size.cells().map(value));
        Grid { size, values }
    }

    pub fn filled(size: Size, value: T) -> Grid<T>
    where
        T: Clone,
    {
        Grid { size, values: vec![value; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// `None` outside the frame.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self[cell])
    }

    /// In reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        debug_assert!(self.size.contains(cell));
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        debug_assert!(self.size.contains(cell));
        &mut self.values[self.size.index(cell)]
    }
}

/// A value for each place of a board and its margin. Any other place reads as the default and cannot be written.
#[derive(Clone, Debug)]
pub struct PlaceMap<T> {
    size: Size,
    /// Half coordinates from -1, then rooms, then as many items as were written.
    values: Vec<T>,
    /// The whole puzzle and the outer cells of a deep margin, which few genres have.
    rare: BTreeMap<Place, T>,
    blank: T,
}

impl<T: Clone + Default> PlaceMap<T> {
    pub fn new(size: Size) -> PlaceMap<T> {
        let count = (2 * size.height() + 3) * (2 * size.width() + 3) + size.area();
        PlaceMap { size, values: vec![T::default(); count], rare: BTreeMap::new(), blank: T::default() }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline(always)]
    fn slot(&self, place: Place) -> Option<usize> {
        let (high, wide) = (2 * self.size.rows + 3, 2 * self.size.cols + 3);
        let first_room = (high * wide) as usize;
        match place {
            Place::Room(cell) => self.size.contains(cell).then(|| first_room + self.size.index(cell)),
            Place::Item(index) => Some(first_room + self.size.area() + index as usize),
            _ => {
                let (y, x) = place.half()?;
                let (row, col) = (y.wrapping_add(1) as u32, x.wrapping_add(1) as u32);
                (row < high as u32 && col < wide as u32).then(|| (row * wide as u32 + col) as usize)
            }
        }
    }

    #[cold]
    fn make_room(&mut self, slot: usize) {
        self.values.resize(slot + 1, T::default());
    }

    #[cold]
    fn rare_value(&self, place: Place) -> &T {
        self.rare.get(&place).unwrap_or(&self.blank)
    }

    #[cold]
    fn rare_value_mut(&mut self, place: Place) -> &mut T {
        assert!(place == Place::Whole || Site::DeepMargin.contains(place, self.size), "the place is on the board");
        self.rare.entry(place).or_default()
    }

    fn place(&self, slot: usize) -> Place {
        let wide = 2 * self.size.width() + 3;
        match slot.checked_sub((2 * self.size.height() + 3) * wide) {
            None => Place::at((slot / wide) as i32 - 1, (slot % wide) as i32 - 1),
            Some(room) if room < self.size.area() => Place::Room(self.size.cell(room)),
            Some(item) => Place::Item((item - self.size.area()) as u32),
        }
    }
}

impl<T: Copy + Default + PartialEq> PlaceMap<T> {
    /// The values half a cell away from a place, in the order of [`Dir::ALL`].
    #[inline(always)]
    pub fn around(&self, place: impl Into<Place>) -> [T; 4] {
        let (place, wide) = (place.into(), 2 * self.size.cols + 3);
        match place.half() {
            Some((y, x)) if (0..=2 * self.size.rows).contains(&y) && (0..=2 * self.size.cols).contains(&x) => {
                let at = |offset: i32| self.values[((y + 1) * wide + x + 1 + offset) as usize];
                [at(-wide), at(wide), at(-1), at(1)]
            }
            _ => self.around_margin(place),
        }
    }

    #[cold]
    fn around_margin(&self, place: Place) -> [T; 4] {
        Dir::ALL.map(|dir| self[place.half_step(dir)])
    }

    /// The places whose value is not the default: the grid in reading order, then rooms, items and the rest.
    pub fn entries(&self) -> impl Iterator<Item = (Place, T)> + Clone + '_ {
        let written = self.values.iter().enumerate().filter(|&(_, value)| *value != self.blank);
        let rare = self.rare.iter().filter(|&(_, value)| *value != self.blank).map(|(&place, &value)| (place, value));
        written.map(|(slot, &value)| (self.place(slot), value)).chain(rare)
    }
}

impl<T: Copy> PlaceMap<Option<T>> {
    /// Like [`PlaceMap::entries`], with no need to compare the values.
    pub fn written(&self) -> impl Iterator<Item = (Place, T)> + Clone + '_ {
        let common =
            self.values.iter().enumerate().filter_map(|(slot, value)| value.map(|value| (self.place(slot), value)));
        common.chain(self.rare.iter().filter_map(|(&place, &value)| Some((place, value?))))
    }
}

impl<T: Copy + Default + PartialEq> PartialEq for PlaceMap<T> {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.entries().eq(other.entries())
    }
}

impl<T: Clone + Default, P: Into<Place>> Index<P> for PlaceMap<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, place: P) -> &T {
        let place = place.into();
        match self.slot(place) {
            Some(slot) => self.values.get(slot).unwrap_or(&self.blank),
            None => self.rare_value(place),
        }
    }
}

impl<T: Clone + Default, P: Into<Place>> IndexMut<P> for PlaceMap<T> {
    #[inline(always)]
    fn index_mut(&mut self, place: P) -> &mut T {
        let place = place.into();
        let Some(slot) = self.slot(place) else { return self.rare_value_mut(place) };
        if slot >= self.values.len() {
            self.make_room(slot);
        }
        &mut self.values[slot]
    }
}
