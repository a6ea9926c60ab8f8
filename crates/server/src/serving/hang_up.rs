//! When a client hangs up, its request is dropped, and with it any work that only it waits for.
//!
//! Some clients close their sending side right after the request, and still want the answer. The
//! two look alike, so the end of the stream is held back a moment while a request is under way.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::Sleep;

const GRACE: Duration = Duration::from_millis(250);

pub struct PatientStream {
    stream: TcpStream,
    answering: Arc<AtomicBool>,
    grace: Option<Pin<Box<Sleep>>>,
}

impl PatientStream {
    /// `answering` is true while a request is under way.
    pub fn new(stream: TcpStream, answering: Arc<AtomicBool>) -> PatientStream {
        PatientStream { stream, answering, grace: None }
    }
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
        if at_end && self.answering.load(Ordering::Relaxed) {
            let grace = self.grace.get_or_insert_with(|| Box::pin(tokio::time::sleep(GRACE)));
            ready!(grace.as_mut().poll(context));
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
