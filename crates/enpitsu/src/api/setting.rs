//! The verbs that a setter's page needs: editing a draft, and the verdict on it as a picture.

use enpitsu_core::board::{Dir, Motion, Puzzle as Draft};
use enpitsu_core::drafting::{Drafting, Order};
use enpitsu_core::error::{Error, Result};
use enpitsu_core::genre::Walls;
use enpitsu_core::msg;
use enpitsu_core::scene::{centre, pixels};
use enpitsu_formats::to_text;
use enpitsu_services::edit::{self, Editor, Tool, tools};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::playing::{marks, point};
use super::request::Request;
use super::trusted;
use crate::answer::parse_place;
use crate::builder::edited_as_text;
use crate::formats::say_all;
use crate::genre::registry;
use crate::{Budget, Genre, Highlight, Reading, Scene, Symmetry, Verdict};

#[derive(Deserialize)]
#[serde(tag = "edit", rename_all = "lowercase")]
enum Edit {
    Clue { tool: String, place: String, number: Option<u32> },
    Clear { place: String },
    Wall { place: String, on: bool },
    Variant { name: String, on: bool },
    Rule { rule: String, on: bool },
    Header { key: String, text: String },
    Extend { side: Dir, count: i32 },
    Resize { size: String },
    Turn { way: Way },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Way {
    Clockwise,
    Anticlockwise,
    LeftRight,
    TopBottom,
    Diagonal,
}

impl From<Way> for Motion {
    fn from(way: Way) -> Motion {
        match way {
            Way::Clockwise => Motion::CLOCKWISE,
            Way::Anticlockwise => Motion::ANTICLOCKWISE,
            Way::LeftRight => Motion::LEFT_RIGHT,
            Way::TopBottom => Motion::TOP_BOTTOM,
            Way::Diagonal => Motion::DIAGONAL,
        }
    }
}

fn apply(editor: &mut Editor, edit: Edit) -> Result<()> {
    match edit {
        Edit::Clue { tool, place, number } => editor.put(&tool, parse_place(&place)?, number),
        Edit::Clear { place } => editor.clear(parse_place(&place)?),
        Edit::Wall { place, on } => editor.wall(parse_place(&place)?, on),
        Edit::Variant { name, on } => editor.variant(&name, on),
        Edit::Rule { rule, on } => crate::rules::switch(editor.puzzle, &rule, on),
        Edit::Header { key, text } => editor.header(&key, &text),
        Edit::Extend { side, count } => edit::extended(editor.puzzle, side, count).map(|new| *editor.puzzle = new),
        Edit::Resize { size } => edit::resized(editor.puzzle, size.parse()?).map(|new| *editor.puzzle = new),
        Edit::Turn { way } => edit::turned(editor.puzzle, way.into()).map(|new| *editor.puzzle = new),
    }
}

/// The request's puzzle, or else a new one of its genre: blank if it is set on the board, and the example if in text.
fn starting_point(request: Request) -> Result<(Draft, Vec<String>)> {
    if let Some(text) = request.get::<String>("puzzle")? {
        let reading = registry().read_draft(&text, request.parsed::<Genre>("bare")?.map(|genre| genre.inner))?;
        return Ok((reading.puzzle, say_all(&reading.warnings, request.language()?)));
    }
    let genre: Genre = request.parsed("genre")?.ok_or_else(|| Error::request(msg!("puzzle-or-genre-missing")))?;
    let size = request.parsed("size")?.unwrap_or(genre.usual_size());
    Ok((
        if genre.inner.is_set_on_board() { Draft::blank(genre.inner, size) } else { genre.example().inner },
        Vec::new(),
    ))
}

pub(super) fn draft(request: Request) -> Result<Value> {
    let (mut puzzle, warnings) = starting_point(request)?;
    let edits: Vec<Edit> = request.or_default("edits")?;
    if !edits.is_empty() && !puzzle.genre.is_set_on_board() {
        return Err(edited_as_text(Genre { inner: puzzle.genre }));
    }
    let mut editor = Editor { puzzle: &mut puzzle, symmetry: request.parsed("symmetry")?.unwrap_or(Symmetry::None) };
    edits.into_iter().try_for_each(|edit| apply(&mut editor, edit))?;

    let (spec, size, language) = (puzzle.genre.spec(), puzzle.size, request.language()?);
    let variants = puzzle.variants_in_force();
    Ok(json!({
        "genre": spec.id,
        "status": "ok",
        "puzzle": to_text(&puzzle),
        "size": size.to_string(),
        "title": puzzle.header("title"),
        "author": puzzle.header("author"),
        "variants": variants.map(|variant| variant.name).collect::<Value>(),
        "rules": crate::rules::choices(&puzzle, language),
        "problem": puzzle.ensure_valid().err().map(|error| error.in_language(language)),
        "warnings": warnings,
        "svg": enpitsu_core::scene::Scene::of_clues(&puzzle).to_svg(),
        "cell": pixels(1.0),
        "board": puzzle.genre.is_set_on_board().then(|| describe_board(&puzzle)),
    }))
}

fn describe_board(puzzle: &Draft) -> Value {
    let (spec, size) = (puzzle.genre.spec(), puzzle.size);
    let describe_tool = |tool: Tool| {
        let places = tool.sites.iter().flat_map(|site| site.places(size));
        let is_held = |&place: &_| puzzle.clue(place).is_some_and(|clue| tool.holds(clue));
        json!({
            "name": tool.name,
            "most": tool.most(),
            "stamp": tool.is_stamp(),
            "lettered": tool.is_lettered(),
            "listed": tool.is_listed(),
            "covered_by": tool.covered_by,
            "holds": places.clone().filter(is_held).map(|place| place.name(size)).collect::<Value>(),
            "places": places.map(|place| (place.name(size), point(centre(place)))).collect::<Map<_, _>>(),
        })
    };
    let edges: Vec<_> = if spec.walls == Walls::None { Vec::new() } else { size.inner_edges().collect() };
    let walls = edges.into_iter().map(|edge| {
        json!({ "place": puzzle.name(edge), "ends": edge.corners().map(centre).map(point), "on": puzzle.walls[edge] })
    });
    let clues = puzzle.all_clues().map(|(place, clue)| (place.name(size), clue.to_string().into()));
    json!({
        "tools": tools(spec).into_iter().map(describe_tool).collect::<Value>(),
        "has_rooms": puzzle.has_rooms(),
        "walls": walls.collect::<Value>(),
        "clues": clues.collect::<Map<_, _>>(),
    })
}

pub(super) fn assess(Reading { puzzle, .. }: &mut Reading, _: Request, budget: &Budget) -> Result<Value> {
    let diagnosis = crate::diagnose(puzzle, budget);
    trusted(&diagnosis.fault)?;
    let forced = match diagnosis.verdict {
        Verdict::Unique => diagnosis.forced.without_marks(puzzle),
        _ => diagnosis.forced.clone(),
    };
    let scene = Scene::new(puzzle, &forced).highlight(puzzle, &diagnosis.undecided, Highlight::Focus).highlight(
        puzzle,
        &diagnosis.conflict,
        Highlight::Fault,
    );
    Ok(json!({
        "status": diagnosis.verdict,
        "marks": marks(puzzle, &forced),
        "undecided": diagnosis.undecided,
        "conflict": diagnosis.conflict,
        "cut_short": (!diagnosis.finished).then_some(true),
        "svg": scene.to_svg(),
    }))
}

pub(super) fn suggest(Reading { puzzle, .. }: &mut Reading, request: Request, budget: &Budget) -> Result<Value> {
    let order = Order {
        symmetry: Some(Symmetry::None),
        seed: request.or_default("seed")?,
        ..Order::finishing(puzzle.inner.clone())
    };
    let (place, clue) = match enpitsu_services::generate::suggest(&puzzle.inner, &mut Drafting::new(&order, 0, budget)?)
    {
        Err(_) if budget.is_stopped() => return Err(Error::out_of_budget()),
        suggestion => suggestion?,
    };
    puzzle.inner.set(place, clue);
    Ok(json!({ "status": "ok", "place": puzzle.name(place), "clue": clue.to_string(), "puzzle": puzzle.to_text() }))
}
