//! Handshakes and frames, over pipes in memory and over loopback.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use net::{Admission, Channel, Connections, Error, Identity, LinkEvent, MOST_FRAME};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tokio::io::{self, AsyncReadExt, AsyncWriteExt, DuplexStream};
use tokio::net::TcpListener;
use tokio::sync::mpsc;

const NOWHERE: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(std::net::Ipv4Addr::LOCALHOST), 0);

struct Open;

impl Admission for Open {
    fn greeted(&self) {}

    fn allow(&self, guess: impl FnOnce() -> bool) -> Option<bool> {
        Some(guess())
    }
}

fn identity(number: u8) -> Identity {
    Identity {
        secret: [number; 32],
        version: 1,
    }
}

type End = Result<Channel<DuplexStream>, Error>;

/// Shakes hands through a wire at which `meddle` sees, and may change, what the caller sends.
async fn shake(
    codes: [Option<&str>; 2],
    mut meddle: impl FnMut(&mut Vec<u8>) + Send + 'static,
) -> (End, End) {
    let ((caller, near), (far, listener)) = (io::duplex(1 << 16), io::duplex(1 << 16));
    let ((mut from_caller, mut to_caller), (mut from_listener, mut to_listener)) =
        (io::split(near), io::split(far));
    tokio::spawn(async move {
        let _ = io::copy(&mut from_listener, &mut to_caller).await;
        to_caller.shutdown().await
    });
    tokio::spawn(async move {
        let mut bytes = Vec::with_capacity(1 << 16);
        while from_caller.read_buf(&mut bytes).await? > 0 {
            meddle(&mut bytes);
            to_listener.write_all(&bytes).await?;
            bytes.clear();
        }
        to_listener.shutdown().await
    });
    let (one, two) = (identity(1), identity(2));
    tokio::join!(
        net::initiate(caller, NOWHERE, &one, codes[0]),
        net::respond(listener, NOWHERE, &two, codes[1], &Open)
    )
}

/// What the listener receives of `frames`, and how its side ends.
async fn carry(
    (caller, listener): (End, End),
    frames: &[&[u8]],
) -> (Vec<Vec<u8>>, Result<(), Error>) {
    let ((queue, outbox), (_quiet, nothing)) = (mpsc::channel(8), mpsc::channel(1));
    frames
        .iter()
        .for_each(|frame| queue.try_send(frame.to_vec()).unwrap());
    drop(queue);
    let mut received = Vec::new();
    let listening = listener.unwrap().run(nothing, |frame| {
        received.push(frame);
        async {}
    });
    let (_, ended) = tokio::join!(caller.unwrap().run(outbox, |_| async {}), listening);
    (received, ended)
}

#[tokio::test]
async fn each_end_learns_the_others_key_and_whether_it_knows_the_code() {
    let code = Some("123456");
    for (codes, knows_code) in [
        ([None, None], false),
        ([None, code], false),
        ([code, code], true),
    ] {
        let (caller, listener) = shake(codes, |_| {}).await;
        let (caller, listener) = (caller.unwrap(), listener.unwrap());
        assert_eq!(
            (caller.key, listener.key),
            (identity(2).key(), identity(1).key())
        );
        assert_eq!(listener.knows_code, knows_code);
    }
    assert!(matches!(
        shake([Some("123457"), code], |_| {}).await,
        (Err(Error::WrongCode), Err(Error::WrongCode))
    ));
    assert!(matches!(
        shake([code, None], |_| {}).await,
        (Err(Error::NoCode), Err(Error::NoCode))
    ));
}

#[tokio::test]
async fn the_wire_shows_neither_the_text_nor_the_code_nor_the_key() {
    let seen = Arc::new(Mutex::new(Vec::<u8>::new()));
    let tap = seen.clone();
    let ends = shake([Some("123456"); 2], move |bytes| {
        tap.lock().unwrap().extend(&*bytes)
    })
    .await;
    let (received, ended) = carry(ends, &[b"three of a kind", &[7; MOST_FRAME - 16]]).await;
    assert!(ended.is_ok() && received.len() == 2 && received[0] == b"three of a kind");
    let seen = seen.lock().unwrap();
    assert!(seen.starts_with(b"doudizhu\x00\x01\x01"));
    for secret in [&b"three"[..], b"123456", &identity(1).key()] {
        assert!(!seen.windows(secret.len()).any(|bytes| bytes == secret));
    }
}

#[tokio::test]
async fn a_changed_repeated_or_oversized_frame_ends_the_channel() {
    const SEALED: usize = 2 + 500 + 16;
    type Meddle = fn(&mut Vec<u8>);
    let meddlers: [(Meddle, usize); 3] = [
        (|frame| frame[100] ^= 1, 0),
        (|frame| frame.extend_from_within(..), 1),
        (
            |frame| frame[..2].copy_from_slice(&(MOST_FRAME as u16 + 1).to_be_bytes()),
            0,
        ),
    ];
    for (meddle, delivered) in meddlers {
        let ends = shake([None; 2], move |bytes| {
            if bytes.len() == SEALED {
                meddle(bytes)
            }
        })
        .await;
        let (received, ended) = carry(ends, &[&[0; 500]]).await;
        assert_eq!((received.len(), ended.is_err()), (delivered, true));
    }
}

#[tokio::test]
async fn a_peer_that_stops_reading_is_cut_off_and_holds_nobody_up() {
    let listener = TcpListener::bind(NOWHERE).await.unwrap();
    let address = listener.local_addr().unwrap();
    let mut connections = Connections::new(identity(1));
    connections.listen(listener, None, String::new());
    let _deaf = net::call(&identity(2), address, None, Duration::from_secs(60))
        .await
        .unwrap();
    let LinkEvent::Opened { link, .. } = connections.next().await else {
        panic!("no link")
    };
    // Far more than the queue and the system's buffers hold together.
    for _ in 0..4000 {
        connections.send(link, vec![0; 8000]);
        tokio::task::yield_now().await;
    }
    let closed = tokio::time::timeout(Duration::from_secs(60), connections.next()).await;
    assert_eq!(closed, Ok(LinkEvent::Closed(link)));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_run_of_frames_passes_for_a_handshake(
        code: bool,
        frames in prop::collection::vec((prop::sample::select(vec![0usize, 1, 32, 33, 48, 64, 96, 128, 129]), any::<u8>()), 0..5),
        tail: Vec<u8>,
    ) {
        let mut bytes = [&b"doudizhu\x00\x01"[..], &[code.into()]].concat();
        for (length, filler) in frames {
            bytes.extend((length as u16).to_be_bytes().into_iter().chain(vec![filler; length]));
        }
        bytes.extend(tail);
        let (stream, code) = (|| io::join(&bytes[..], io::sink()), code.then_some("123456"));
        let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
        prop_assert!(runtime.block_on(net::respond(stream(), NOWHERE, &identity(1), code, &Open)).is_err());
        prop_assert!(runtime.block_on(net::initiate(stream(), NOWHERE, &identity(1), code)).is_err());
    }
}
