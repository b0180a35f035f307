//! A setter's tools, which follow from a genre's clue forms.

use enpitsu_core::prelude::*;

/// One way of putting a clue on the board. A clue with two numbers, or with a direction, takes several tools.
pub struct Tool {
    pub name: String,
    pub sites: Vec<Site>,
    /// An earlier tool that makes the same clue, and so works on this one's sites too.
    pub covered_by: Option<String>,
    kind: ClueKind,
    part: Part,
}

/// What of a clue a tool sets.
#[derive(Clone, Copy, PartialEq)]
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
            if let Some(namesake) = tools.iter_mut().find(|tool| tool.name == name) {
                namesake.sites.push(form.site);
                continue;
            }
            let alike = tools
                .iter_mut()
                .find(|tool| (tool.kind, tool.part) == (form.kind, part) && tool.has_room_for(form.site));
            let covered_by = alike.map(|tool| {
                tool.sites.push(form.site);
                tool.name.clone()
            });
            tools.push(Tool { name, sites: vec![form.site], covered_by, kind: form.kind, part });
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

    /// Whether each digit of its number is an entry of a list, with 9 for `?`.
    pub fn is_listed(&self) -> bool {
        matches!(self.kind, ClueKind::List(_))
    }

    /// Whether the clue means something with no number, so that a click is enough to place it.
    pub fn is_stamp(&self) -> bool {
        !matches!(self.kind, ClueKind::Number(1..) | ClueKind::Label(..) | ClueKind::List(_))
    }

    /// Whether a clue is one that this tool makes.
    pub fn holds(&self, clue: Clue) -> bool {
        match (self.part, clue) {
            (Part::Pointing(own), Clue::Arrow(dir, _)) => own == dir && self.kind.admits(clue),
            (Part::Pointing(own), Clue::Pointer(_, dir, _)) => own == Some(dir) && self.kind.admits(clue),
            _ => self.kind.admits(clue),
        }
    }

    /// Whether a click could tell a further site from its own. A room's number is placed by a click on a cell.
    fn has_room_for(&self, site: Site) -> bool {
        site != Site::Rooms && !self.sites.contains(&Site::Rooms) && !self.sites.contains(&site)
    }

    /// The clue that takes the place of `old`.
    pub(crate) fn clue(&self, old: Option<Clue>, number: Option<u32>) -> Clue {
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
