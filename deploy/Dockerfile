# Not run: this file has never been built, for want of a Docker engine.
#
# From the repository's root, after `cargo xtask web`:
#   docker build -f deploy/Dockerfile -t mangala-server .
#   docker run -p 8080:8080 mangala-server

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked -p mangala-server

FROM debian:bookworm-slim
COPY --from=build /source/target/release/mangala-server /usr/local/bin/
COPY dist/web /srv/mangala/web
ENV MANGALA_LISTEN=0.0.0.0:8080 MANGALA_WEB=/srv/mangala/web
USER nobody
EXPOSE 8080
ENTRYPOINT ["mangala-server"]
