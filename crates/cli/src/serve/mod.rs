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
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::serve::Listener;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use serde_json::{Value, json};

use self::gate::Gate;
use self::lanes::Lanes;
use crate::args::{Common, Serve};
use crate::batch::{self, Code};

/// The most bytes in the body of a request.
const MAX_BODY: usize = 4 << 20;
/// How long a client may take to send the header, and again to send the body.
const UPLOAD_TIME: Duration = Duration::from_secs(10);
const CONTENT_POLICY: &str = "default-src 'self'; img-src 'self' blob:; base-uri 'none'; frame-ancestors 'none'";

/// A part of the path, unless it is not text.
type Segment = Result<Path<String>, PathRejection>;

struct Studio {
    gate: Gate,
    lanes: Lanes,
}

/// A request that is not carried out.
struct Refusal(StatusCode, String);

impl Refusal {
    /// Reads the body to its end first, since a client that is cut off while it sends never sees the answer.
    async fn after(self, body: Body) -> Refusal {
        let _ = receive(body, 0).await;
        self
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let Self(status, error) = self;
        json_response(status, &json!({ "status": "error", "error": error }))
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
        accept(listener, router(Arc::new(studio))).await
    })
}

/// Serves each connection until the program is stopped. `axum::serve` would wait for a request's header without end.
async fn accept(mut listener: tokio::net::TcpListener, router: Router) -> Result<Code> {
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(UPLOAD_TIME);
    loop {
        let (stream, _) = Listener::accept(&mut listener).await;
        tokio::spawn(http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(router.clone())));
    }
}

fn router(studio: Arc<Studio>) -> Router {
    Router::new()
        .route("/", get(|| async { file("index.html") }))
        .route("/{name}", get(|name: Segment| async move { file(&name.map_err(|_| not_found())?) }))
        .route("/api/{verb}", post(call))
        .fallback(|body: Body| not_found().after(body))
        .method_not_allowed_fallback(|body: Body| wrong_method().after(body))
        .layer(middleware::from_fn_with_state(studio.clone(), guard))
        .with_state(studio)
}

async fn guard(State(studio): State<Arc<Studio>>, request: Request, next: Next) -> Response {
    let [host, origin] =
        [header::HOST, header::ORIGIN].map(|name| request.headers().get(name).map(|own| own.to_str().unwrap_or("?")));
    let mut response = match studio.gate.admit(host, origin) {
        Ok(()) => next.run(request).await,
        Err(why) => Refusal(StatusCode::FORBIDDEN, why).after(request.into_body()).await.into_response(),
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn not_found() -> Refusal {
    Refusal(StatusCode::NOT_FOUND, "there is nothing at this address; the API is at POST /api/VERB".into())
}

fn wrong_method() -> Refusal {
    Refusal(StatusCode::METHOD_NOT_ALLOWED, "the API takes POST /api/VERB, and the studio's files take GET".into())
}

fn file(name: &str) -> Result<Response, Refusal> {
    let (kind, bytes) = page::file(name).ok_or_else(not_found)?;
    Ok(([(header::CONTENT_TYPE, kind)], bytes).into_response())
}

/// Reads a body to its end, and keeps it unless it has over `limit` bytes.
async fn receive(mut body: Body, limit: usize) -> Result<Vec<u8>, Refusal> {
    let mut kept = Some(Vec::new());
    let read = async {
        while let Some(frame) = std::future::poll_fn(|context| Pin::new(&mut body).poll_frame(context)).await {
            let frame = frame.map_err(|_| Refusal(StatusCode::BAD_REQUEST, "the request was cut short".into()))?;
            let data = frame.into_data().unwrap_or_default();
            kept = kept.take().filter(|kept| kept.len() + data.len() <= limit);
            kept.iter_mut().for_each(|kept| kept.extend_from_slice(&data));
        }
        Ok(())
    };
    let late = |_| Refusal(StatusCode::REQUEST_TIMEOUT, "the request took too long to arrive".into());
    tokio::time::timeout(UPLOAD_TIME, read).await.map_err(late)??;
    kept.ok_or_else(|| Refusal(StatusCode::PAYLOAD_TOO_LARGE, format!("a request may have at most {limit} bytes")))
}

async fn call(State(studio): State<Arc<Studio>>, verb: Segment, body: Body) -> Result<Response, Refusal> {
    let Ok(Path(verb)) = verb else { return Err(not_found().after(body).await) };
    let ticket = match studio.lanes.join(calls::is_quick(&verb)) {
        Ok(ticket) => ticket,
        Err(busy) => return Err(busy.after(body).await),
    };
    let bytes = receive(body, MAX_BODY).await?;
    let response = ticket.run(move |budget| calls::respond(&verb, &bytes, budget)).await?;
    let status = if response["status"] == "error" { StatusCode::BAD_REQUEST } else { StatusCode::OK };
    Ok(json_response(status, &response))
}
