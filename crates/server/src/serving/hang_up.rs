//! Noticing that a client has hung up, so that work that only it waits for can be dropped.
//!
//! Some clients close their sending side right after the request, and still want the answer. The
//! two look alike. So while a request is under way, the end of the stream is only noted, and is
//! kept from hyper, which would drop the request.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio_util::sync::CancellationToken;

/// What a connection's stream and its requests tell each other.
#[derive(Default)]
pub struct Line {
    pub answering: AtomicBool,
    pub hung_up: CancellationToken,
}

pub struct PatientStream {
    pub stream: TcpStream,
    pub line: Arc<Line>,
}

impl AsyncRead for PatientStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let room = buffer.remaining();
        ready!(Pin::new(&mut self.stream).poll_read(context, buffer))?;
        let at_end = room > 0 && buffer.remaining() == room;
        if at_end && self.line.answering.load(Ordering::Relaxed) {
            self.line.hung_up.cancel();
            // The answer wakes the connection, which then reads again.
            return Poll::Pending;
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for PatientStream {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
