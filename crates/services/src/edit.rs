//! Changing a draft stroke by stroke. The tools follow from a genre's clue forms.

use enpitsu_core::prelude::*;

/// One way of putting a clue on the board. A clue with two numbers, or with a direction, takes several tools.
pub struct Tool {
    pub name: String,
    pub sites: Vec<Site>,
    kind: ClueKind,
    part: Part,
}

/// What of a clue a tool sets.
#[derive(Clone, Copy)]
enum Part {
    Whole,
    Pointing(Option<Dir>),
    DownSum,
    AcrossSum,
    Label,
}

/// A genre's tools. Forms that share a name, and differ only in where they stand, share their tools.
pub fn tools(spec: &Spec) -> Vec<Tool> {
    let mut tools: Vec<Tool> = Vec::new();
    for form in spec.clues {
        for (suffix, part) in parts(form.kind) {
            let name = format!("{}{suffix}", form.name);
            match tools.iter_mut().find(|tool| tool.name == name) {
                Some(tool) => tool.sites.push(form.site),
                None => tools.push(Tool { name, sites: vec![form.site], kind: form.kind, part }),
            }
        }
    }
    tools
}

fn parts(kind: ClueKind) -> Vec<(String, Part)> {
    match kind {
        ClueKind::Arrow => {
            let pointing = Dir::ALL.map(|dir| (format!(" {}", dir.name()), Part::Pointing(Some(dir))));
            pointing.into_iter().chain([(" without direction".into(), Part::Pointing(None))]).collect()
        }
        ClueKind::Pointer(_) => Dir::ALL.map(|dir| (format!(" {}", dir.name()), Part::Pointing(Some(dir)))).into(),
        ClueKind::Sums(_) => vec![(" across".into(), Part::AcrossSum), (" down".into(), Part::DownSum)],
        ClueKind::Label(_, None) => vec![(String::new(), Part::Label)],
        ClueKind::Label(_, Some(_)) => vec![(String::new(), Part::Label), (" count".into(), Part::Whole)],
        _ => vec![(String::new(), Part::Whole)],
    }
}

impl Tool {
    /// The largest number that the tool takes, if it takes one.
    pub fn most(&self) -> Option<u32> {
        match (self.kind, self.part) {
            (ClueKind::Label(last, _), Part::Label) => Some(last),
            (ClueKind::Number(0), _) => None,
            (ClueKind::Number(most) | ClueKind::Sums(most), _) => Some(most),
            (ClueKind::Block(most) | ClueKind::Symbol(_, most) | ClueKind::Label(_, most), _) => most,
            (ClueKind::Arrow | ClueKind::Pointer(_), _) => Some(ClueKind::MAX_ARROW),
            (ClueKind::List(_), _) => Some(10u32.pow(NumberList::LONGEST as u32) - 1),
        }
    }

    /// Whether its number is drawn as a letter.
    pub fn is_lettered(&self) -> bool {
        matches!(self.part, Part::Label)
    }

    /// Whether the clue means something with no number, so that a click is enough to place it.
    pub fn is_stamp(&self) -> bool {
        !matches!(self.kind, ClueKind::Number(1..) | ClueKind::Label(..) | ClueKind::List(_))
    }

    /// The clue that takes the place of `old`.
    fn clue(&self, old: Option<Clue>, number: Option<u32>) -> Clue {
        let (down, across) = old.map_or((None, None), Clue::sums);
        let (label, count) = match old {
            Some(Clue::Label(label, count)) => (label, count),
            _ => (1, None),
        };
        match (self.kind, self.part) {
            (ClueKind::Pointer(symbol), Part::Pointing(Some(dir))) => Clue::Pointer(symbol, dir, number),
            (_, Part::Pointing(dir)) => Clue::Arrow(dir, number),
            (_, Part::DownSum) => Clue::Sums { down: number, across },
            (_, Part::AcrossSum) => Clue::Sums { down, across: number },
            (_, Part::Label) => Clue::Label(number.unwrap_or(label), count),
            (ClueKind::Label(..), _) => Clue::Label(label, number),
            (ClueKind::List(_), _) => number.map_or(Clue::Unknown, typed_list),
            (ClueKind::Block(_), _) => Clue::Block(number),
            (ClueKind::Symbol(symbol, _), _) => Clue::Symbol(symbol, number),
            _ => number.map_or(Clue::Unknown, Clue::Number),
        }
    }
}

/// A list is typed as one number, a digit for each entry, with 9 for `?`. No genre admits the clue of a faulty list.
fn typed_list(digits: u32) -> Clue {
    let entries: Vec<Option<u32>> =
        digits.to_string().chars().map(|digit| digit.to_digit(10).filter(|&entry| entry != 9)).collect();
    Clue::listing(&entries).unwrap_or(Clue::Number(digits))
}

/// Applies edits to a draft, each to all the images of its place under a symmetry.
pub struct Editor<'a> {
    pub puzzle: &'a mut Puzzle,
    pub symmetry: Symmetry,
}

impl Editor<'_> {
    /// Puts a tool's clue at a place. Its empty images get the clue without the number, for the setter to fill in.
    pub fn put(&mut self, tool: &str, place: Place, number: Option<u32>) -> Result<()> {
        let spec = self.puzzle.genre.spec();
        let tool = tools(spec)
            .into_iter()
            .find(|own| own.name == tool)
            .ok_or_else(|| Error::request(msg!("no-such-tool", genre = spec.name, tool = quote(tool))))?;
        let (size, clue) = (self.puzzle.size, tool.clue(self.puzzle.clue(place), number));
        if spec.form(place, clue, size).is_none() {
            return Err(Error::request(msg!("no-such-clue", genre = spec.name, clue, place = place.name(size))));
        }
        let blank = tool.clue(None, None);
        for image in self.images(place)? {
            if self.puzzle.clue(image).is_none() && spec.form(image, blank, size).is_some() {
                self.puzzle.set(image, blank);
            }
        }
        self.puzzle.set(place, clue);
        Ok(())
    }

    pub fn clear(&mut self, place: Place) -> Result<()> {
        for image in self.images(place)? {
            if self.puzzle.clue(image).is_some() {
                self.puzzle.set(image, None);
            }
        }
        Ok(())
    }

    pub fn wall(&mut self, place: Place, on: bool) -> Result<()> {
        let (spec, size) = (self.puzzle.genre.spec(), self.puzzle.size);
        if spec.walls == Walls::None || !Site::InnerEdges.contains(place, size) {
            return Err(Error::request(msg!("no-such-wall", genre = spec.name, place = place.name(size))));
        }
        for image in self.images(place)? {
            self.puzzle.walls[image] = on;
        }
        Ok(())
    }

    pub fn variant(&mut self, name: &str, on: bool) -> Result<()> {
        let flag = self.puzzle.genre.spec().variant_flag(name)?;
        self.puzzle.variants.retain(|&own| own != flag);
        if on {
            self.puzzle.add_variant(flag);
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
