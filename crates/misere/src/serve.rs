use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::pin::pin;
use std::time::Duration;

use clap::builder::BoolishValueParser;
use ipnet::IpNet;
use misere_server::{Config, Contact, PublicUrl, Server};
use tokio::runtime::Builder;

use crate::admin::Storage;
use crate::failure::Result;
use crate::logging;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(clap::Args)]
pub struct Options {
    /// Where to listen; port 0 picks a free one
    #[arg(long, env = "MISERE_LISTEN", value_name = "ADDR", value_parser = parse_address)]
    #[arg(default_value_t = Config::default().listen)]
    listen: SocketAddr,

    #[command(flatten)]
    storage: Storage,

    /// The address that players see, which may have a path prefix
    #[arg(long, env = "MISERE_PUBLIC_URL", value_name = "URL")]
    public_url: Option<PublicUrl>,

    /// What the pages call the site
    #[arg(long, env = "MISERE_SITE_NAME", value_name = "NAME")]
    #[arg(default_value_t = Config::default().site_name)]
    site_name: String,

    /// The owner's mail address or URL, for the privacy page and for push services
    #[arg(long, env = "MISERE_CONTACT", value_name = "ADDRESS")]
    contact: Option<Contact>,

    /// Let players turn on notifications, which the server then sends out; needs --contact
    #[arg(long, env = "MISERE_PUSH", value_parser = BoolishValueParser::new())]
    push: bool,

    /// The only push service to send to; the browser makers' own, if left out
    #[arg(long, env = "MISERE_PUSH_SERVICE", value_name = "URL")]
    push_service: Option<PublicUrl>,

    /// A proxy whose forwarding headers are trusted; repeat it, or separate by commas
    #[arg(long, env = "MISERE_TRUSTED_PROXY", value_name = "CIDR", value_parser = parse_network)]
    #[arg(value_delimiter = ',')]
    trusted_proxy: Vec<IpNet>,

    /// `off` lifts every per-client limit, for load tests
    #[arg(long, env = "MISERE_RATE_LIMIT", default_value = "on", ignore_case = true)]
    rate_limit: Switch,

    /// The most sockets open at once, from all clients
    #[arg(long, env = "MISERE_MAX_SOCKETS", value_name = "N")]
    #[arg(default_value_t = Config::default().max_sockets)]
    max_sockets: usize,

    /// Delete a table this many days after its last game ended; never, if left out
    #[arg(long, env = "MISERE_KEEP_FINISHED_DAYS", value_name = "DAYS")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    keep_finished_days: Option<u32>,

    /// Delete a table whose running game has not changed for this many days; never, if left out
    #[arg(long, env = "MISERE_KEEP_IDLE_DAYS", value_name = "DAYS")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    keep_idle_days: Option<u32>,

    /// Delete a tournament, with its tables and names, this many days after its last activity
    #[arg(long, env = "MISERE_KEEP_TOURNAMENT_DAYS", value_name = "DAYS")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(default_value_t = Config::default().keep_tournaments.div_duration_f64(DAY) as u32)]
    keep_tournament_days: u32,

    /// Delete a class, with its names, answers and games, this many days after its last activity
    #[arg(long, env = "MISERE_KEEP_CLASS_DAYS", value_name = "DAYS")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(default_value_t = Config::default().keep_classes.div_duration_f64(DAY) as u32)]
    keep_class_days: u32,

    /// Serve Prometheus metrics at /metrics on this address; nowhere, if left out
    #[arg(long, env = "MISERE_METRICS_LISTEN", value_name = "ADDR", value_parser = parse_address)]
    metrics_listen: Option<SocketAddr>,

    /// How logs are written. MISERE_LOG sets their level, as in MISERE_LOG=debug
    #[arg(long, env = "MISERE_LOG_FORMAT", default_value = "text", ignore_case = true)]
    log_format: logging::Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Switch {
    On,
    Off,
}

fn parse_address(text: &str) -> std::result::Result<SocketAddr, &'static str> {
    let found = text
        .trim()
        .to_socket_addrs()
        .ok()
        .and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("write a host and a port, as in 127.0.0.1:8080")
}

fn parse_network(text: &str) -> std::result::Result<IpNet, &'static str> {
    let read = text.trim().parse().or_else(|_| text.trim().parse::<IpAddr>().map(IpNet::from));
    read.map_err(|_| "write an address or a network, as in 127.0.0.1 or 10.0.0.0/8")
}

pub fn run(options: Options) -> Result {
    // Use half of the cores, and leave the rest to the database and the solver. More threads would
    // spend their time waking each other.
    let threads = std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
    let runtime = Builder::new_multi_thread().worker_threads(threads).enable_all().build()?;
    let served = runtime.block_on(serve(options));
    // Do not wait long: a DNS look-up of the database's host may still be blocking a thread.
    runtime.shutdown_timeout(Duration::from_secs(1));
    served
}

async fn serve(options: Options) -> Result {
    logging::start(options.log_format)?;
    let config = Config {
        listen: options.listen,
        database: options.storage.database,
        public_url: options.public_url.clone(),
        site_name: options.site_name,
        contact: options.contact,
        push: options.push,
        push_service: options.push_service,
        trusted_proxies: options.trusted_proxy,
        rate_limit: options.rate_limit == Switch::On,
        max_sockets: options.max_sockets,
        keep_finished: options.keep_finished_days.map(|days| DAY * days),
        keep_idle: options.keep_idle_days.map(|days| DAY * days),
        keep_tournaments: DAY * options.keep_tournament_days,
        keep_classes: DAY * options.keep_class_days,
        metrics_listen: options.metrics_listen,
    };

    let mut stop = pin!(stop_signal()?);
    let server = tokio::select! {
        bound = Server::bind(config) => bound?,
        () = &mut stop => return Ok(()),
    };
    // Ignore write errors, so that the server runs even if its output is closed.
    let _ = writeln!(io::stdout(), "listening on http://{}", server.address());
    if options.log_format == logging::Format::Text {
        let _ = writeln!(io::stderr(), "{}", sharing_advice(&server, options.public_url));
    }
    server.run(stop).await;
    Ok(())
}

/// Tells the operator which address to give to other players.
fn sharing_advice(server: &Server, public_url: Option<PublicUrl>) -> String {
    let (address, others) = (server.address(), server.network_addresses());
    if let Some(url) = public_url {
        format!("Players open {url}")
    } else if address.ip().is_loopback() {
        let port = address.port();
        format!(
            "Only this computer can open that address. To play on your local network, run:\n  \
             misere serve --listen 0.0.0.0:{port}"
        )
    } else if address.ip().is_unspecified() && others.is_empty() {
        "This computer has no network address to share.".to_owned()
    } else {
        let shared = if others.is_empty() { vec![address] } else { others };
        let links: Vec<_> = shared.iter().map(|address| format!("http://{address}")).collect();
        format!("Open and share {}", links.join(" or "))
    }
}

/// Returns a future that completes on SIGINT or SIGTERM, or when the server's terminal is closed.
/// The handlers are installed at once, so that a signal during start-up is not missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use std::io::IsTerminal;

    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    // Under `nohup` the output is not a terminal, and SIGHUP must stay ignored.
    let has_terminal = io::stdout().is_terminal() || io::stderr().is_terminal();
    let mut hang_up = has_terminal.then(|| signal(SignalKind::hangup())).transpose()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            Some(()) = async { hang_up.as_mut()?.recv().await } => {}
        }
    })
}

/// Returns a future that completes on Ctrl-C or Ctrl-Break, when the server's window is closed, or
/// when the computer shuts down.
#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};

    let (mut interrupt, mut break_key) = (ctrl_c()?, ctrl_break()?);
    let (mut close, mut shutdown) = (ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = break_key.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
