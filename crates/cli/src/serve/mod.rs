//! `serve`: the studio's page and its JSON API over HTTP.

mod calls;
mod gate;
mod lanes;
mod page;

use std::io::Write;
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use axum::body::{Body, HttpBody};
use axum::extract::{Path, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use serde_json::{Value, json};

use self::gate::Gate;
use self::lanes::Lanes;
use crate::args::{Common, Serve};
use crate::batch::{self, Code};

/// The most bytes in the body of a request.
const MAX_BODY: usize = 4 << 20;
/// How long a client may take to send it.
const UPLOAD_TIME: Duration = Duration::from_secs(10);
const CONTENT_POLICY: &str = "default-src 'self'; img-src 'self' blob:; base-uri 'none'; frame-ancestors 'none'";

struct Studio {
    gate: Gate,
    lanes: Lanes,
}

/// A request that is not carried out.
struct Refusal(StatusCode, String);

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        json_response(self.0, &json!({ "status": "error", "error": self.1 }))
    }
}

fn json_response(status: StatusCode, body: &Value) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json")], body.to_string()).into_response()
}

pub fn run(options: &Serve, common: &Common) -> Result<Code> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().thread_stack_size(batch::STACK).build()?;
    runtime.block_on(async {
        let wanted = SocketAddr::new(options.host, options.port);
        let listener = tokio::net::TcpListener::bind(wanted)
            .await
            .with_context(|| format!("cannot listen on {wanted} (--port 0 picks a free port)"))?;
        let address = listener.local_addr()?;
        let line = match common.json {
            true => json!({ "status": "ok", "address": format!("http://{address}/") }).to_string(),
            false => format!("The studio is at http://{address}/ (Ctrl-C stops it)"),
        };
        writeln!(std::io::stdout(), "{line}")?;
        if options.opens_browser() {
            // The address is on the screen, so a machine with no browser loses nothing.
            let _ = open::that_detached(format!("http://{address}/"));
        }
        let studio = Studio { gate: Gate::new(options), lanes: Lanes::new(common) };
        axum::serve(listener, router(Arc::new(studio))).await?;
        Ok(Code::Fine)
    })
}

fn router(studio: Arc<Studio>) -> Router {
    Router::new()
        .route("/", get(|| async { file("index.html") }))
        .route("/{name}", get(|Path(name): Path<String>| async move { file(&name) }))
        .route("/api/{verb}", post(call))
        .fallback(|| async { not_found() })
        .layer(middleware::from_fn_with_state(studio.clone(), guard))
        .with_state(studio)
}

async fn guard(State(studio): State<Arc<Studio>>, request: Request, next: Next) -> Result<Response, Refusal> {
    let [host, origin] =
        [header::HOST, header::ORIGIN].map(|name| request.headers().get(name).map(|own| own.to_str().unwrap_or("?")));
    studio.gate.admit(host, origin).map_err(|why| Refusal(StatusCode::FORBIDDEN, why))?;
    let mut response = next.run(request).await;
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    Ok(response)
}

fn not_found() -> Refusal {
    Refusal(StatusCode::NOT_FOUND, "there is nothing at this address; the API is at POST /api/VERB".into())
}

fn file(name: &str) -> Result<Response, Refusal> {
    let (kind, bytes) = page::file(name).ok_or_else(not_found)?;
    Ok(([(header::CONTENT_TYPE, kind)], bytes).into_response())
}

/// Too large a body is still read to its end, since a client that is cut off while it sends never sees the answer.
async fn receive(mut body: Body) -> Result<Vec<u8>, Refusal> {
    let mut kept = Some(Vec::new());
    while let Some(frame) = std::future::poll_fn(|context| Pin::new(&mut body).poll_frame(context)).await {
        let frame = frame.map_err(|_| Refusal(StatusCode::BAD_REQUEST, "the request was cut short".into()))?;
        let data = frame.into_data().unwrap_or_default();
        kept = kept.filter(|kept| kept.len() + data.len() <= MAX_BODY);
        kept.iter_mut().for_each(|kept| kept.extend_from_slice(&data));
    }
    kept.ok_or_else(|| Refusal(StatusCode::PAYLOAD_TOO_LARGE, format!("a request may have at most {MAX_BODY} bytes")))
}

async fn call(State(studio): State<Arc<Studio>>, Path(verb): Path<String>, body: Body) -> Result<Response, Refusal> {
    let ticket = studio.lanes.join(calls::is_quick(&verb))?;
    let bytes = tokio::time::timeout(UPLOAD_TIME, receive(body))
        .await
        .map_err(|_| Refusal(StatusCode::REQUEST_TIMEOUT, "the request took too long to arrive".into()))??;
    let response = ticket.run(move |budget| calls::respond(&verb, &bytes, budget)).await?;
    let status = if response["status"] == "error" { StatusCode::BAD_REQUEST } else { StatusCode::OK };
    Ok(json_response(status, &response))
}
