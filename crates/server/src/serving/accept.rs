//! Connections. `axum::serve` would wait for ever for a client's headers.

use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::Router;
use futures_util::FutureExt;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio_io_timeout::TimeoutWriter;
use tower::ServiceExt;
use tower_http::compression::Compression;

use super::front;
use super::hang_up::{Line, PatientStream};
use crate::http::{App, CLIENT_PATIENCE, MAX_HEADER_BYTES};
use crate::setup::SetupError;

const TOO_MANY_CONNECTIONS: &[u8] = b"HTTP/1.1 429 Too Many Requests\r\nretry-after: 1\r\ncontent-length: 0\r\nconnection: close\r\n\r\n";

/// The listener, and its address with the port that was picked.
pub fn listen(address: SocketAddr) -> Result<(TcpListener, SocketAddr), SetupError> {
    let bind = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        // After a restart every open page comes back at once.
        let listener = socket.listen(4096)?;
        listener.local_addr().map(|address| (listener, address))
    };
    bind().map_err(|cause| SetupError::Listen(address, cause))
}

pub async fn accept(listener: TcpListener, app: &Arc<App>, router: Router) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => admit(stream, peer.ip().to_canonical(), app, &router),
            Err(cause) => {
                tracing::warn!(%cause, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

fn admit(mut stream: TcpStream, peer: IpAddr, app: &Arc<App>, router: &Router) {
    // A proxy's connections are everybody's.
    match (!app.config.trusts(peer)).then(|| app.limits.open_connection(peer.into())).transpose() {
        Ok(slot) => {
            let served = serve(stream, peer, app.clone(), router.clone());
            app.tasks.spawn(served.map(move |()| drop(slot)));
        }
        Err(error) => {
            app.count(&error);
            app.tasks.spawn(async move { stream.write_all(TOO_MANY_CONNECTIONS).await });
        }
    }
}

async fn serve(stream: TcpStream, peer: IpAddr, app: Arc<App>, router: Router) {
    let _ = stream.set_nodelay(true);
    let line = Arc::new(Line::default());
    let mut stream = TimeoutWriter::new(PatientStream { stream, line: line.clone() });
    stream.set_timeout(Some(CLIENT_PATIENCE));

    let answer = tower::service_fn(|request| {
        let answer =
            front::answer(app.clone(), router.clone(), peer, line.hung_up.clone(), request);
        Box::pin(async { Ok::<_, Infallible>(answer.await) })
    });
    let service = hyper::service::service_fn(|request| {
        line.answering.store(true, Ordering::Relaxed);
        let response = Compression::new(answer).oneshot(request);
        response.inspect(|_| line.answering.store(false, Ordering::Relaxed))
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(CLIENT_PATIENCE)
        .max_header_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(Box::pin(stream)), service)
        .with_upgrades();

    let mut connection = pin!(connection);
    if app.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}
