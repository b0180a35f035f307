//! The studio's server, over loopback.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use enpitsu::Difficulty;
use serde_json::{Value, json};

use crate::Bench;
use crate::drafts::{clue_places, is_in_half, without};
use crate::stats::{figure, heading, median, quantile, row};

const CLIENTS: usize = 32;
const LOAD_TIME: Duration = Duration::from_secs(30);

struct Client {
    agent: ureq::Agent,
    address: String,
}

impl Client {
    fn new(address: &str) -> Client {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build();
        Client { agent: config.into(), address: address.into() }
    }

    fn call(&self, verb: &str, request: &Value) -> Result<Value> {
        let mut response = self.agent.post(format!("{}api/{verb}", self.address)).send(request.to_string())?;
        Ok(serde_json::from_str(&response.body_mut().read_to_string()?)?)
    }
}

fn timed(work: impl FnOnce() -> Result<Value>) -> Result<f64> {
    let start = Instant::now();
    work().map(|_| 1e3 * start.elapsed().as_secs_f64())
}

pub fn run(bench: &Bench) -> Result<()> {
    let mut server = bench.program.start(&["serve", "--port", "0", "--timeout", "3"])?;
    let first_line = server.read(1)?.pop().context("the server did not start")?;
    let client = Client::new(first_line["address"].as_str().context("the server gave no address")?);
    heading(&["Measure", "Result"]);
    let times = edits(bench, &client)?;
    row("From an edit to its verdict: median ms", [figure(median(&times))]);
    row("The same: 95th percentile", [figure(quantile(&times, 0.95))]);
    under_load(&client)?;
    row("Peak MB", [figure(server.peak_megabytes())]);
    Ok(())
}

/// The two calls that the page makes when a clue is taken from a whole puzzle, or from one that lacks half its clues.
fn edits(bench: &Bench, client: &Client) -> Result<Vec<f64>> {
    let mut times = Vec::new();
    for &genre in &bench.genres {
        for whole in bench.program.generate(genre, Difficulty::Medium, None, bench.count())?.puzzles() {
            for puzzle in without(&whole, is_in_half).into_iter().chain([whole]) {
                let Some(place) = clue_places(&puzzle).and_then(|mut places| places.pop()) else { continue };
                let edit = json!({ "puzzle": puzzle, "edits": [{ "edit": "clear", "place": place }] });
                times.push(timed(|| {
                    client.call("assess", &json!({ "puzzle": client.call("draft", &edit)?["puzzle"] }))
                })?);
            }
        }
    }
    Ok(times)
}

/// Every client counts the loops of a blank 40x40 board, which never ends, while a player's board is redrawn.
fn under_load(player: &Client) -> Result<()> {
    let end = Instant::now() + LOAD_TIME;
    let hammer = || {
        let (client, mut statuses) = (Client::new(&player.address), Vec::new());
        while Instant::now() < end {
            let response = client.call("solve", &json!({ "puzzle": "slither/40/40/", "count": u32::MAX }));
            statuses.push(response.ok().map(|response| response["status"] == "error"));
            std::thread::sleep(Duration::from_millis(50));
        }
        statuses
    };
    std::thread::scope(|scope| {
        let clients: Vec<_> = (0..CLIENTS).map(|_| scope.spawn(hammer)).collect();
        let mut redraws = Vec::new();
        while Instant::now() < end {
            redraws.push(timed(|| player.call("view", &json!({ "puzzle": "slither/10/10/" })))?);
            std::thread::sleep(Duration::from_millis(100));
        }
        let statuses: Vec<Option<bool>> =
            clients.into_iter().flat_map(|client| client.join().unwrap_or_default()).collect();
        for (label, kind) in [("answered", Some(false)), ("refused as busy", Some(true)), ("dropped", None)] {
            let count = statuses.iter().filter(|&&status| status == kind).count();
            row(&format!("Under load: searches {label}"), [count.to_string()]);
        }
        row("Under load: median ms to redraw a board", [figure(median(&redraws))]);
        row("Under load: slowest redraw", [figure(quantile(&redraws, 1.0))]);
        Ok(())
    })
}
