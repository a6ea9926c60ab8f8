/// Makes two tests of each function that takes a server: one on SQLite and one on PostgreSQL.
macro_rules! on_both {
    ($($test:ident,)*) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $test() {
                super::$test(crate::harness::Server::start(&["--rate-limit", "off"])).await;
            })*
        }
        mod postgres {
            $(#[tokio::test]
            async fn $test() {
                let postgres = crate::harness::Postgres::start();
                super::$test(crate::harness::Server::on(&postgres)).await;
            })*
        }
    };
}

pub(crate) use on_both;
