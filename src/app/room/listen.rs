//! Takes connections on a thread of its own, and limits how many there are and how long one may dawdle.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::{Builder, Runtime};

use super::error::HostError;
use super::lobby::lock;

/// A full room may share one address, with a stream and a connection or two for each person.
const CONNECTIONS_EACH: usize = 4000;
const CONNECTIONS: usize = 2 * CONNECTIONS_EACH;
/// Open files that are left for saves and content.
const SPARE_FILES: usize = 64;
/// A whole room may connect in the same instant.
const BACKLOG: u32 = 4096;
/// Bytes in a request's address and headers. A browser adds the cookies of other sites at this address.
const LONGEST_HEAD: usize = 8192;
const HEAD_TIMEOUT: Duration = Duration::from_secs(30);

/// The address that a request came from.
#[derive(Clone, Copy)]
pub(super) struct Peer(pub IpAddr);

pub(super) struct Listener {
    pub socket: SocketAddr,
    bound: TcpListener,
    runtime: Runtime,
}

/// The number of open connections from each address.
type Crowd = Arc<Mutex<HashMap<IpAddr, usize>>>;

impl Listener {
    pub fn bind(wanted: SocketAddr) -> Result<Self, HostError> {
        let bind = || -> io::Result<Self> {
            let runtime = Builder::new_current_thread().enable_all().build()?;
            let _context = runtime.enter();
            let socket = if wanted.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
            // So that `--resume` gets its port back at once. On Windows this would let two hosts share it.
            socket.set_reuseaddr(cfg!(unix))?;
            socket.bind(wanted)?;
            let bound = socket.listen(BACKLOG)?;
            Ok(Self { socket: bound.local_addr()?, bound, runtime })
        };
        bind().map_err(|cause| HostError::Listen(wanted, cause))
    }

    /// Serves until the program ends.
    pub fn serve(self, router: Router) -> Result<(), HostError> {
        let Self { socket, bound, runtime } = self;
        let thread = std::thread::Builder::new();
        let spawned = thread.spawn(move || runtime.block_on(accept(bound, router)));
        spawned.map(drop).map_err(|cause| HostError::Listen(socket, cause))
    }
}

async fn accept(listener: TcpListener, router: Router) {
    let (crowd, most) = (Crowd::default(), most_connections());
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            // The system is short of something, and trying again at once would only spin.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let mut counts = lock(&crowd);
        // Each open connection holds a clone of the crowd.
        let is_full = Arc::strong_count(&crowd) > most;
        if !is_full && counts.get(&from.ip()).is_none_or(|&count| count < CONNECTIONS_EACH) {
            *counts.entry(from.ip()).or_default() += 1;
            tokio::spawn(converse(stream, from.ip(), router.clone(), Arc::clone(&crowd)));
        }
    }
}

async fn converse(stream: TcpStream, from: IpAddr, router: Router, crowd: Crowd) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request| {
        request.extensions_mut().insert(Peer(from));
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIMEOUT).max_header_size(LONGEST_HEAD);
    // A connection that breaks is the phone's to make again.
    let _ = http.serve_connection(TokioIo::new(stream), service).await;
    let mut counts = lock(&crowd);
    if let Some(count @ 2..) = counts.remove(&from) {
        counts.insert(from, count - 1);
    }
}

/// Asks for more open files, since the usual 256 or 1,024 would not hold a full room.
#[cfg(unix)]
fn most_connections() -> usize {
    use nix::sys::resource::{Resource, getrlimit, setrlimit};

    let Ok((soft, hard)) = getrlimit(Resource::RLIMIT_NOFILE) else { return CONNECTIONS };
    let wanted = hard.min((CONNECTIONS + SPARE_FILES) as _).max(soft);
    let files = setrlimit(Resource::RLIMIT_NOFILE, wanted, hard).map_or(soft, |()| wanted);
    (files as usize).saturating_sub(SPARE_FILES).min(CONNECTIONS)
}

#[cfg(not(unix))]
fn most_connections() -> usize {
    CONNECTIONS
}
