//! Islands must not use up each other's bridges while others are left outside.

use enpitsu_core::prelude::*;
use enpitsu_rules::constraints::findings::{Looked, Sight, either_way, findings};

use super::{Bridges, COUNT, Span};

pub(super) const PAIR: Aid =
    Aid::technique("isolation", phrase!("hashi-isolation"), &keep_pairs_open).used(Use::Always).needing(&[COUNT.id]);

pub(super) const FULL_GROUP: Aid =
    Aid::technique("full-group", phrase!("hashi-full-group"), &|puzzle, model| look(puzzle, model, full_group))
        .needing(&[COUNT.id]);

pub(super) const WAY_OUT: Aid =
    Aid::technique("way-out", phrase!("hashi-way-out"), &|puzzle, model| look(puzzle, model, way_out))
        .needing(&[COUNT.id]);

/// What a `?` lacks: more than any argument here can supply.
const ENDLESS: i64 = 1 << 32;

fn keep_pairs_open(puzzle: &Puzzle, model: &mut Stating) {
    if puzzle.cell_clues().count() <= 2 {
        return;
    }
    let bridges = model.get::<Bridges>();
    for &Span { ends: [a, b], dir } in model.get::<Vec<Span>>().iter() {
        if let Some(count @ 1..=2) = puzzle.number(a)
            && puzzle.number(b) == Some(count)
        {
            let mut pair = model.at(a, || msg!("hashi-isolated", count, a, b));
            pair.cite(b);
            pair.require(!bridges[a.side(dir)][count as usize - 1]);
        }
    }
}

struct Island {
    cell: Cell,
    number: i64,
    ways: Vec<Way>,
}

/// A span as one of its islands sees it.
#[derive(Clone, Copy)]
struct Way {
    to: usize,
    /// There is at least one bridge, and there are two.
    lits: [Lit; 2],
}

impl Way {
    fn built(self, sight: &Sight) -> usize {
        if sight.is_true(self.lits[1]) { 2 } else { usize::from(sight.is_true(self.lits[0])) }
    }

    /// The literal that says that it gets no further bridge. `None` if it has two.
    fn finished(self, sight: &Sight) -> Option<Lit> {
        self.lits.get(self.built(sight)).map(|&more| !more)
    }
}

/// The islands that the bridges so far join.
struct Group {
    islands: Vec<usize>,
    /// The ends of bridges that its islands still need.
    lack: i64,
}

struct Chart<'a> {
    islands: &'a [Island],
    /// By island.
    lacks: Vec<i64>,
    group_of: Vec<usize>,
    groups: Vec<Group>,
}

/// An argument tells only the first thing that it finds, so that each find is a step of its own.
fn look(puzzle: &Puzzle, model: &mut Stating, argue: fn(&Chart, usize, &mut Sight) -> bool) {
    let (spans, bridges) = (model.get::<Vec<Span>>(), model.get::<Bridges>());
    let island = |(cell, clue): (Cell, Clue)| Island {
        cell,
        number: clue.number().map_or(ENDLESS, i64::from),
        ways: Vec::new(),
    };
    let mut islands: Vec<Island> = puzzle.cell_clues().map(island).collect();
    for span in spans.iter() {
        let [a, b] = span.ends.map(|end| islands.partition_point(|island| island.cell < end));
        let lits = bridges[span.ends[0].side(span.dir)];
        islands[a].ways.push(Way { to: b, lits });
        islands[b].ways.push(Way { to: a, lits });
    }
    let watched = either_way(spans.iter().flat_map(|span| bridges[span.ends[0].side(span.dir)]));
    findings(&mut model.everywhere(|| msg!("hashi-all-joined")), Looked::OnPaper, watched, move |sight| {
        let chart = Chart::read(&islands, sight);
        let is_wanting = |&island: &usize| islands[island].number != ENDLESS && chart.lacks[island] > 0;
        _ = (0..islands.len()).filter(is_wanting).any(|island| argue(&chart, island, sight));
    });
}

impl<'a> Chart<'a> {
    fn read(islands: &'a [Island], sight: &mut Sight) -> Chart<'a> {
        sight.spend(4 * islands.len());
        let lack = |island: &Island| island.number - island.ways.iter().map(|way| way.built(sight) as i64).sum::<i64>();
        let lacks: Vec<i64> = islands.iter().map(lack).collect();
        let (mut group_of, mut groups) = (vec![usize::MAX; islands.len()], Vec::new());
        for first in 0..islands.len() {
            let (mut open, mut members) = (vec![first], Vec::new());
            while let Some(island) = open.pop() {
                if group_of[island] == usize::MAX {
                    group_of[island] = groups.len();
                    members.push(island);
                    open.extend(islands[island].ways.iter().filter(|way| way.built(sight) > 0).map(|way| way.to));
                }
            }
            if !members.is_empty() {
                groups.push(Group { lack: members.iter().map(|&island| lacks[island]).sum(), islands: members });
            }
        }
        Chart { islands, lacks, group_of, groups }
    }

    /// How many islands the groups of some islands hold, if `added` more bridges among them would fill them all and
    /// leave others out. Their bridges are then the premises.
    fn shut_in(&self, among: impl IntoIterator<Item = usize>, added: i64, sight: &mut Sight) -> Option<usize> {
        let mut ids: Vec<usize> = among.into_iter().map(|island| self.group_of[island]).collect();
        ids.sort_unstable();
        ids.dedup();
        let groups = ids.iter().map(|&id| &self.groups[id]);
        if ids.len() == self.groups.len() || groups.clone().map(|group| group.lack).sum::<i64>() != 2 * added {
            return None;
        }
        sight.afresh();
        let members = groups.flat_map(|group| &group.islands);
        for &island in members.clone() {
            for way in self.islands[island].ways.iter().filter(|way| way.to > island) {
                _ = sight.sees(way.lits[1]) || sight.sees(way.lits[0]);
            }
        }
        Some(members.count())
    }
}

/// Two islands cannot give each other all that they lack, if no other island of their groups lacks any.
fn full_group(chart: &Chart, island: usize, sight: &mut Sight) -> bool {
    let lack = chart.lacks[island];
    for &way in chart.islands[island].ways.iter().filter(|way| chart.lacks[way.to] == lack) {
        if let Some(&filling) = way.lits.get(way.built(sight) + lack as usize - 1)
            && sight.is_open(filling)
            && let Some(count @ 3..) = chart.shut_in([island, way.to], lack, sight)
        {
            sight.conclude([!filling], || msg!("hashi-would-fill-group", count));
            return true;
        }
    }
    false
}

/// An island needs a further bridge one way, if it could do without only by filling its other neighbours' groups.
fn way_out(chart: &Chart, island: usize, sight: &mut Sight) -> bool {
    let Island { cell, number, ref ways } = chart.islands[island];
    let (open, finished): (Vec<Way>, Vec<Way>) =
        ways.iter().partition(|way| way.finished(sight).is_some_and(|finished| !sight.is_true(finished)));
    for &exit in open.iter().filter(|_| open.len() > 1) {
        let others = open.iter().map(|way| way.to).filter(|&other| other != exit.to);
        if others.clone().map(|other| chart.lacks[other]).sum::<i64>() != chart.lacks[island]
            || others.clone().any(|other| chart.lacks[other] <= 0)
            || chart.shut_in(others.clone().chain([island]), chart.lacks[island], sight).is_none()
        {
            continue;
        }
        for way in &finished {
            _ = way.finished(sight).map(|finished| sight.sees(finished));
        }
        let others = || list(others.map(|other| chart.islands[other].cell));
        sight.conclude(exit.finished(sight).map(|finished| !finished), || {
            msg!("hashi-needs-way-out", cell, number, others = others())
        });
        return true;
    }
    false
}
