//! Changing a draft stroke by stroke.

mod reshape;
mod tools;

use enpitsu_core::prelude::*;

pub use self::reshape::{extended, resized, turned};
pub use self::tools::{Tool, tools};

/// Applies edits to a draft, each to all the images of its place under a symmetry.
pub struct Editor<'a> {
    pub puzzle: &'a mut Puzzle,
    pub symmetry: Symmetry,
}

impl Editor<'_> {
    /// Puts a tool's clue at a place. Each image gets the clue turned and without its number, for the setter to fill in,
    /// unless it has a clue of that kind.
    pub fn put(&mut self, tool: &str, place: Place, number: Option<u32>) -> Result<()> {
        let spec = self.puzzle.genre.spec();
        let all = tools(spec);
        let tool = all
            .iter()
            .find(|own| own.name == tool)
            .ok_or_else(|| Error::request(msg!("no-such-tool", genre = spec.name, tool = quote(tool))))?;
        let (size, old) = (self.puzzle.size, self.puzzle.clue(place));
        let clue = tool.clue(old, number);
        let Some(form) = spec.form(place, clue, size) else {
            return Err(Error::request(msg!("no-such-clue", genre = spec.name, clue, place = place.name(size))));
        };
        self.symmetry.ensure_fits(size)?;
        if form.is_single {
            let others: Vec<Place> =
                self.puzzle.all_clues().filter(|&(_, own)| own == clue).map(|(at, _)| at).collect();
            others.into_iter().for_each(|other| self.puzzle.set(other, None));
        } else if !(spec.has_cages() && form.site == Site::Rooms) {
            // A cage's sum has no images, since it stands in the cage's first cell.
            let is_new_kind = old.is_some_and(|old| !tool.holds(old));
            for &motion in self.symmetry.motions() {
                let (image, blank) = (motion.place(place, size), spec.turned(tool.clue(None, None), motion));
                let is_free = self.puzzle.clue(image).is_none_or(|_| is_new_kind && !self.is_single(image));
                let fits = |blank: &Clue| spec.form(image, *blank, size).is_some();
                if let Some(blank) = blank.filter(fits).filter(|_| is_free && self.room_mates(image).is_empty()) {
                    self.puzzle.set(image, blank);
                }
            }
        }
        self.room_mates(place).into_iter().for_each(|other| self.puzzle.set(other, None));
        self.puzzle.set(place, clue);
        self.puzzle.adopt_variants();
        Ok(())
    }

    pub fn clear(&mut self, place: Place) -> Result<()> {
        let is_alone = self.is_single(place);
        for image in self.images(place)? {
            if self.puzzle.clue(image).is_some() && (image == place || !(is_alone || self.is_single(image))) {
                self.puzzle.set(image, None);
            }
        }
        Ok(())
    }

    /// Whether a place has a clue of which there is only one, and which therefore has no images.
    fn is_single(&self, place: Place) -> bool {
        let form = self.puzzle.clue(place).and_then(|clue| self.puzzle.genre.form(place, clue, self.puzzle.size));
        form.is_some_and(|form| form.is_single)
    }

    /// Where else the room or the cage of a place has its number.
    fn room_mates(&self, place: Place) -> Vec<Place> {
        let Place::Room(cell) = place else { return Vec::new() };
        let rooms = self.puzzle.numbered_areas();
        let mates = rooms.find(cell).map_or(&[][..], |room| &rooms[room]).iter().map(|&other| Place::Room(other));
        mates.filter(|&other| other != place && self.puzzle.clue(other).is_some()).collect()
    }

    pub fn wall(&mut self, place: Place, on: bool) -> Result<()> {
        let (spec, size) = (self.puzzle.genre.spec(), self.puzzle.size);
        if spec.walls == Walls::None || !Site::InnerEdges.contains(place, size) {
            return Err(Error::request(msg!("no-such-wall", genre = spec.name, place = place.name(size))));
        }
        for image in self.images(place)? {
            self.puzzle.walls[image] = on;
        }
        self.puzzle.adopt_variants();
        Ok(())
    }

    pub fn variant(&mut self, name: &str, on: bool) -> Result<()> {
        let flag = self.puzzle.genre.spec().variant_flag(name)?;
        if on {
            self.puzzle.add_variant(flag);
        } else {
            self.puzzle.remove_variant(flag);
        }
        Ok(())
    }

    /// Sets the title or the author. Empty text removes it.
    pub fn header(&mut self, key: &str, text: &str) -> Result<()> {
        if !["title", "author"].contains(&key) {
            return Err(Error::request(msg!("no-such-header", key = quote(key))));
        }
        self.puzzle.set_header(key, text);
        Ok(())
    }

    fn images(&self, place: Place) -> Result<Vec<Place>> {
        self.symmetry.ensure_fits(self.puzzle.size)?;
        Ok(self.symmetry.orbit(place, self.puzzle.size))
    }
}
