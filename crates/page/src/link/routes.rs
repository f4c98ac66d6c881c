//! The few requests that a host answers: the files, the link's two directions, and `/hosting`.

use std::collections::HashMap;
use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, Request, State};
use axum::http::{HeaderValue, StatusCode, Uri, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use base64::prelude::{BASE64_STANDARD, Engine};
use futures_util::stream;
use hex::FromHex;
use room::RateLimit;
use tokio::sync::mpsc;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, timeout};

use super::channel::{self, Opener, Proof, Sealer};
use crate::files::FILES;
use crate::messages::{FromPage, ToPage};

const MOST_BODY: usize = 8 * 1024;
const BODY_TIME: Duration = Duration::from_secs(5);
/// Screens that wait for a phone. One that lets more pile up is cut off, and calls again.
const MOST_QUEUED: usize = 16;
/// Whose rates are remembered.
const MOST_ADDRESSES: usize = 256;
const HOSTING: &str = "/hosting";
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src blob:; \
    connect-src 'self' http://*:*/hosting; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// The host's public key for the link.
pub(crate) type LinkId = [u8; 32];

pub(crate) enum LinkEvent {
    Opened(LinkId, Box<Link>),
    Said(LinkId, FromPage),
    Closed(LinkId),
}

/// The way down to one page. Dropping it ends the stream, after what was sent.
pub(crate) struct Link {
    pub(crate) proof: Proof,
    sealer: Sealer,
    stream: mpsc::Sender<Event>,
    caller: Arc<Caller>,
}

impl Link {
    /// Returns whether the page keeps up.
    pub(crate) fn show(&mut self, screen: &ToPage) -> bool {
        let json = serde_json::to_vec(screen).expect("it is plain data");
        let sealed = self.sealer.seal(json);
        self.send("screen", BASE64_STANDARD.encode(sealed))
    }

    pub(crate) fn answer_ping(&mut self) -> bool {
        self.send("pong", ".".to_owned())
    }

    pub(crate) fn set_at_table(&self, is_at_table: bool) {
        (self.caller.is_at_table).store(is_at_table, Ordering::Relaxed);
    }

    fn send(&self, name: &str, data: String) -> bool {
        (self
            .stream
            .try_send(Event::default().event(name).data(data)))
        .is_ok()
    }
}

/// The other end of one connection.
pub(super) struct Caller {
    pub(super) from: IpAddr,
    /// What it called.
    pub(super) to: SocketAddr,
    pub(super) is_at_table: AtomicBool,
}

struct Shared {
    table: String,
    events: mpsc::UnboundedSender<LinkEvent>,
    began: Instant,
    links: Mutex<HashMap<LinkId, (Opener, RateLimit)>>,
    rates: Mutex<HashMap<IpAddr, RateLimit>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shared {
    fn allow(&self, caller: &Caller, cost: u32) -> Result<(), StatusCode> {
        let mut rates = locked(&self.rates);
        if rates.len() >= MOST_ADDRESSES {
            rates.clear();
        }
        let fresh = || RateLimit::new(200, Duration::from_millis(50));
        let rate = rates.entry(caller.from).or_insert_with(fresh);
        (rate.take(self.began.elapsed(), cost).then_some(())).ok_or(StatusCode::TOO_MANY_REQUESTS)
    }
}

pub(super) fn router(table: String, events: mpsc::UnboundedSender<LinkEvent>) -> Router {
    spawn_blocking(|| LazyLock::force(&FILES));
    let shared = Arc::new(Shared {
        table,
        events,
        began: Instant::now(),
        links: Mutex::default(),
        rates: Mutex::default(),
    });
    Router::new()
        .route(HOSTING, get(hosting))
        .route("/link/{key}", get(open_link).post(take_message))
        .fallback(get(file))
        .layer(DefaultBodyLimit::max(MOST_BODY))
        .layer(from_fn_with_state((), guard))
        .with_state(shared)
}

/// A name in `Host` could be anybody's, pointed at this address by a site that the player visits.
fn is_foreign(request: &Request, own: SocketAddr) -> bool {
    let text = |name| {
        request
            .headers()
            .get(name)
            .map(|it| it.to_str().unwrap_or_default())
    };
    let host = text(header::HOST).unwrap_or_default();
    let is_localhost = own.ip().is_loopback() && host == format!("localhost:{}", own.port());
    let is_own = |host: &str| host.parse() == Ok(own);
    let is_same_origin = |origin: &str| origin.strip_prefix("http://") == Some(host);
    !(is_own(host) || is_own(&format!("{host}:80")) || is_localhost)
        || !(text(header::ORIGIN).is_none_or(is_same_origin) || request.uri().path() == HOSTING)
}

async fn guard(
    Extension(caller): Extension<Arc<Caller>>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match is_foreign(&request, caller.to) {
        true => (StatusCode::FORBIDDEN, format!("http://{}/", caller.to)).into_response(),
        false => (timeout(BODY_TIME, next.run(request)).await)
            .unwrap_or_else(|_| StatusCode::REQUEST_TIMEOUT.into_response()),
    };
    let is_refusal = response.status().is_client_error();
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        // The next host at this address may have another version.
        (header::CACHE_CONTROL, "no-store"),
    ];
    for (name, value) in
        (headers.into_iter()).chain(is_refusal.then_some((header::CONNECTION, "close")))
    {
        (response.headers_mut()).insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn file(
    State(shared): State<Arc<Shared>>,
    Extension(caller): Extension<Arc<Caller>>,
    uri: Uri,
) -> Result<Response, StatusCode> {
    shared.allow(&caller, 1)?;
    let files = spawn_blocking(|| &*FILES).await;
    let files = files.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    let file = (files.iter().find(|it| it.path == uri.path())).ok_or(StatusCode::NOT_FOUND)?;
    let headers = [
        (header::CONTENT_TYPE, file.kind),
        (header::CONTENT_ENCODING, "gzip"),
    ];
    Ok((headers, &file.gzipped[..]).into_response())
}

/// The table's id is no secret: it is announced.
async fn hosting(
    State(shared): State<Arc<Shared>>,
    Extension(caller): Extension<Arc<Caller>>,
) -> Result<Response, StatusCode> {
    shared.allow(&caller, 1)?;
    Ok((
        [(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")],
        shared.table.clone(),
    )
        .into_response())
}

/// A link lasts as long as its stream.
struct Registration(Arc<Shared>, LinkId);

impl Drop for Registration {
    fn drop(&mut self) {
        locked(&self.0.links).remove(&self.1);
        let _ = self.0.events.send(LinkEvent::Closed(self.1));
    }
}

/// The path has the page's key for the link, and the first event the host's.
async fn open_link(
    State(shared): State<Arc<Shared>>,
    Extension(caller): Extension<Arc<Caller>>,
    Path(key): Path<String>,
) -> Result<Response, StatusCode> {
    shared.allow(&caller, 4)?;
    let theirs = FromHex::from_hex(key).map_err(|_| StatusCode::BAD_REQUEST)?;
    let (id, proof, sealer, opener) = channel::open(theirs);
    let (stream, mut events) = mpsc::channel(MOST_QUEUED);
    let link = Box::new(Link {
        proof,
        sealer,
        stream,
        caller,
    });
    link.send("key", hex::encode(id));
    let rate = RateLimit::new(100, Duration::from_millis(25));
    locked(&shared.links).insert(id, (opener, rate));
    let _ = shared.events.send(LinkEvent::Opened(id, link));
    let registration = Registration(shared, id);
    let events = stream::poll_fn(move |context| {
        let _held = &registration;
        events
            .poll_recv(context)
            .map(|it| it.map(Ok::<_, Infallible>))
    });
    Ok(Sse::new(events).into_response())
}

/// Only what opens counts towards a link's rate, so that nobody else can use that up.
async fn take_message(
    State(shared): State<Arc<Shared>>,
    Path(id): Path<String>,
    body: Bytes,
) -> Result<StatusCode, StatusCode> {
    let id = LinkId::from_hex(id).map_err(|_| StatusCode::BAD_REQUEST)?;
    let mut links = locked(&shared.links);
    let (opener, rate) = links.get_mut(&id).ok_or(StatusCode::GONE)?;
    let json = opener.open(&body).ok_or(StatusCode::BAD_REQUEST)?;
    if !rate.take(shared.began.elapsed(), 1) {
        return Err(StatusCode::TOO_MANY_REQUESTS);
    }
    let message = serde_json::from_slice(&json).map_err(|_| StatusCode::BAD_REQUEST)?;
    let _ = shared.events.send(LinkEvent::Said(id, message));
    Ok(StatusCode::NO_CONTENT)
}
