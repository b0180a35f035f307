//! A list for each literal, all linked through one array, so that starting a list allocates nothing.

use crate::lit::Lit;

/// The link that ends a list.
const END: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Link<T> {
    item: T,
    next: u32,
}

#[derive(Clone, Copy)]
struct Ends {
    first: u32,
    last: u32,
}

pub(crate) struct Chains<T> {
    /// By literal.
    ends: Vec<Ends>,
    links: Vec<Link<T>>,
}

impl<T> Default for Chains<T> {
    fn default() -> Self {
        Chains { ends: Vec::new(), links: Vec::new() }
    }
}

impl<T: Copy> Chains<T> {
    pub fn reserve(&mut self, vars: usize, items: usize) {
        self.ends.reserve(2 * vars);
        self.links.reserve(items);
    }

    #[inline]
    pub fn add_var(&mut self) {
        self.ends.extend([Ends { first: END, last: END }; 2]);
    }

    #[inline]
    pub fn push(&mut self, lit: Lit, item: T) {
        let (ends, index) = (&mut self.ends[lit.index()], self.links.len() as u32);
        *self.links.get_mut(ends.last as usize).map_or(&mut ends.first, |last| &mut last.next) = index;
        ends.last = index;
        self.links.push(Link { item, next: END });
    }

    /// A literal's items in order of adding, each with its index.
    #[inline]
    pub fn of(&self, lit: Lit) -> impl Iterator<Item = (u32, &T)> + Clone {
        let mut next = self.ends[lit.index()].first;
        std::iter::from_fn(move || {
            let link = self.links.get(next as usize)?;
            Some((std::mem::replace(&mut next, link.next), &link.item))
        })
    }

    #[inline]
    pub fn item(&self, index: u32) -> T {
        self.links[index as usize].item
    }
}
