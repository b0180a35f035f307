//! Walks over a block in reading order. Nested ranges would do the same, but far more slowly, and with no known length.

/// Gives the row and the column of every `STEP`th point of a block, counted along its rows.
#[derive(Clone)]
pub(super) struct Sweep<const STEP: i32> {
    row: i32,
    col: i32,
    /// One past the last column.
    right: i32,
    width: i32,
    left_to_give: usize,
}

impl<const STEP: i32> Sweep<STEP> {
    /// The first point given is the `STEP`th. With a step of 2 and an odd width, that makes a chequered pattern.
    #[inline]
    pub fn new(rows: std::ops::Range<i32>, cols: std::ops::Range<i32>) -> Self {
        let left_to_give = rows.len() * cols.len() / STEP as usize;
        Sweep { row: rows.start, col: cols.start - 1, right: cols.end, width: cols.len() as i32, left_to_give }
    }
}

impl<const STEP: i32> Iterator for Sweep<STEP> {
    type Item = (i32, i32);

    #[inline]
    fn next(&mut self) -> Option<(i32, i32)> {
        self.left_to_give = self.left_to_give.checked_sub(1)?;
        self.col += STEP;
        while self.col >= self.right {
            (self.row, self.col) = (self.row + 1, self.col - self.width);
        }
        Some((self.row, self.col))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left_to_give, Some(self.left_to_give))
    }
}

#[test]
fn gives_what_nested_ranges_give() {
    for (height, width) in (0..5).flat_map(|height| (0..6).map(move |width| (height, width))) {
        let (rows, cols) = (2..2 + height, -1..width - 1);
        let all: Vec<_> = rows.clone().flat_map(|row| cols.clone().map(move |col| (row, col))).collect();
        assert_eq!(Vec::from_iter(Sweep::<1>::new(rows.clone(), cols.clone())), all);
        assert_eq!(Vec::from_iter(Sweep::<2>::new(rows, cols)), Vec::from_iter(all.into_iter().skip(1).step_by(2)));
    }
}
