//! Opens a TCP connection over a link that may be slow, or may just have come back.
//!
//! One attempt would not do for both: a slow link needs it kept, and TCP repeats it only after
//! seconds. So fresh attempts start beside the first.

use std::collections::VecDeque;
use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use futures_util::future::{select_all, select_ok};
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::interfaces::with_each_zone;

const AFRESH_EVERY: Duration = Duration::from_millis(250);
/// The first attempt, and the latest others.
const MOST_ATTEMPTS: usize = 6;

/// One attempt, on every link where the address may be.
pub(crate) async fn connect(address: SocketAddr) -> io::Result<TcpStream> {
    let attempts = with_each_zone(address).into_iter().map(|address| {
        Box::pin(async move {
            match TcpStream::connect(address).await {
                // The machine is on this link, so the others need not be waited for.
                Err(error) if error.kind() != io::ErrorKind::ConnectionRefused => Err(error),
                answered => Ok(answered),
            }
        })
    });
    select_ok(attempts).await?.0
}

/// The outcome of the first attempt to end. The others are dropped before they have sent anything.
pub(crate) async fn dial<T, F: Future<Output = io::Result<T>>>(
    mut attempt: impl FnMut() -> F,
) -> io::Result<T> {
    let mut attempts = VecDeque::new();
    loop {
        if attempts.len() == MOST_ATTEMPTS {
            attempts.remove(1);
        }
        attempts.push_back(Box::pin(attempt()));
        if let Ok((outcome, ..)) = timeout(AFRESH_EVERY, select_all(&mut attempts)).await {
            return outcome;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::future::pending;
    use std::rc::Rc;

    use tokio::time::{Instant, sleep};

    use super::*;

    /// On a fake clock, over a link that loses all until `back_ms`: when it connects, and how many
    /// sockets were open at once.
    async fn dial_over(back_ms: u128, round_trip_ms: u64) -> (u128, usize) {
        let (began, sockets, mut most) = (Instant::now(), Rc::new(()), 0);
        let attempt = || {
            most = most.max(Rc::strong_count(&sockets));
            let socket = sockets.clone();
            async move {
                if began.elapsed().as_millis() < back_ms {
                    pending::<()>().await;
                }
                sleep(Duration::from_millis(round_trip_ms)).await;
                Ok(socket)
            }
        };
        let dialling = timeout(Duration::from_secs(60), dial(attempt));
        let _socket = dialling.await.unwrap().unwrap();
        assert_eq!(Rc::strong_count(&sockets), 2, "the others are closed");
        (began.elapsed().as_millis(), most)
    }

    #[tokio::test(start_paused = true)]
    async fn a_slow_link_takes_one_round_trip() {
        assert_eq!(dial_over(0, 10).await, (10, 1));
        assert_eq!(dial_over(0, 1100).await, (1100, 5));
        assert_eq!(dial_over(0, 4000).await, (4000, MOST_ATTEMPTS));
    }

    #[tokio::test(start_paused = true)]
    async fn a_link_that_comes_back_is_found_by_the_next_attempt() {
        assert_eq!(dial_over(3010, 10).await, (3260, MOST_ATTEMPTS));
        assert_eq!(dial_over(3010, 1100).await, (4350, MOST_ATTEMPTS));
    }

    #[tokio::test(start_paused = true)]
    async fn a_refusal_ends_it_at_once() {
        let began = Instant::now();
        let refused = dial(async || Err::<(), _>(io::ErrorKind::ConnectionRefused.into())).await;
        assert_eq!(
            refused.unwrap_err().kind(),
            io::ErrorKind::ConnectionRefused
        );
        assert_eq!(began.elapsed(), Duration::ZERO);
    }
}
