//! The verbs that a setter's page needs: editing a draft, and the verdict on it as a picture.

use enpitsu_kernel::Budget;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::playing::{marks, point};
use super::request::Request;
use crate::board::{Place, Puzzle, Symmetry};
use crate::drafting::Drafting;
use crate::error::{Error, Result, quote};
use crate::formats::{Formats, read_draft};
use crate::genre::{Genre, Walls};
use crate::scene::{Highlight, Scene, centre, pixels};
use crate::services::edit::{Editor, Tool, tools};
use crate::{Generator, Reading, Verdict};

#[derive(Deserialize)]
#[serde(tag = "edit", rename_all = "lowercase")]
enum Edit {
    Clue { tool: String, place: String, number: Option<u32> },
    Clear { place: String },
    Wall { place: String, on: bool },
    Variant { name: String, on: bool },
    Header { key: String, text: String },
}

fn apply(editor: &mut Editor, edit: Edit) -> Result<()> {
    let parse = |name: &str| Place::parse(name).ok_or_else(|| Error::new(format!("{} is not a place", quote(name))));
    match edit {
        Edit::Clue { tool, place, number } => editor.put(&tool, parse(&place)?, number),
        Edit::Clear { place } => editor.clear(parse(&place)?),
        Edit::Wall { place, on } => editor.wall(parse(&place)?, on),
        Edit::Variant { name, on } => editor.variant(&name, on),
        Edit::Header { key, text } => editor.header(&key, &text),
    }
}

fn is_set_on_board(genre: Genre) -> bool {
    matches!(genre.spec().formats, Formats::Grid { .. })
}

/// The request's puzzle, or else a new one of its genre: blank if it is set on the board, and the example if in text.
fn starting_point(request: Request) -> Result<(Puzzle, Vec<String>)> {
    if let Some(text) = request.get::<String>("puzzle")? {
        return read_draft(&text).map(|reading| (reading.puzzle, reading.warnings));
    }
    let genre: Genre = request.parsed("genre")?.ok_or_else(|| Error::new("expected a field `puzzle` or `genre`"))?;
    let size = request.parsed("size")?.unwrap_or(genre.usual_size());
    Ok((if is_set_on_board(genre) { Puzzle::blank(genre, size) } else { genre.example() }, Vec::new()))
}

pub(super) fn draft(request: Request) -> Result<Value> {
    let (mut puzzle, warnings) = starting_point(request)?;
    let edits: Vec<Edit> = request.or_default("edits")?;
    if !edits.is_empty() && !is_set_on_board(puzzle.genre) {
        return Err(Error::new(format!("{} is edited as text", puzzle.genre.name())));
    }
    let mut editor = Editor { puzzle: &mut puzzle, symmetry: request.parsed("symmetry")?.unwrap_or(Symmetry::None) };
    edits.into_iter().try_for_each(|edit| apply(&mut editor, edit))?;

    let (spec, size) = (puzzle.genre.spec(), puzzle.size);
    let variants = spec.variants.iter().filter(|variant| puzzle.has_variant(variant.flag));
    Ok(json!({
        "genre": spec.id,
        "status": "ok",
        "puzzle": puzzle.to_text(),
        "size": size.to_string(),
        "title": puzzle.header("title"),
        "author": puzzle.header("author"),
        "variants": variants.map(|variant| variant.name).collect::<Value>(),
        "problem": puzzle.ensure_valid().err().map(|error| error.to_string()),
        "warnings": warnings,
        "svg": Scene::of_clues(&puzzle).to_svg(),
        "cell": pixels(1.0),
        "board": is_set_on_board(puzzle.genre).then(|| describe_board(&puzzle)),
    }))
}

fn describe_board(puzzle: &Puzzle) -> Value {
    let (spec, size) = (puzzle.genre.spec(), puzzle.size);
    let describe_tool = |tool: Tool| {
        let places = tool.sites.iter().flat_map(|site| site.places(size));
        json!({
            "name": tool.name,
            "most": tool.most(),
            "stamp": tool.is_stamp(),
            "lettered": tool.is_lettered(),
            "places": places.map(|place| (place.name(size), point(centre(place)))).collect::<Map<_, _>>(),
        })
    };
    let walls = size.inner_edges().filter(|_| spec.walls != Walls::None).map(|edge| {
        json!({ "place": puzzle.name(edge), "ends": edge.corners().map(centre).map(point), "on": puzzle.walls[edge] })
    });
    let clues = puzzle.all_clues().map(|(place, clue)| (place.name(size), clue.to_string().into()));
    json!({
        "tools": tools(spec).into_iter().map(describe_tool).collect::<Value>(),
        "walls": walls.collect::<Value>(),
        "clues": clues.collect::<Map<_, _>>(),
    })
}

pub(super) fn assess(Reading { puzzle, .. }: &mut Reading, _: Request, budget: &Budget) -> Result<Value> {
    let diagnosis = crate::diagnose(puzzle, budget);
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
    let options = Generator::finishing(puzzle.clone()).symmetry(Symmetry::None).seed(request.or_default("seed")?);
    let (place, clue) = match crate::services::generate::suggest(puzzle, &mut Drafting::new(&options, 0, budget)?) {
        Err(_) if budget.is_stopped() => return Ok(json!({ "status": "unknown" })),
        suggestion => suggestion?,
    };
    puzzle.set(place, clue);
    Ok(json!({ "status": "ok", "place": puzzle.name(place), "clue": clue.to_string(), "puzzle": puzzle.to_text() }))
}
