FROM rust:1.95-bookworm AS build
WORKDIR /build
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
# The certificates are for PostgreSQL over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /build/target/release/nimsum /usr/local/bin/
RUN install -d -o 10001 -g 10001 /data
USER 10001:10001
ENV NIMSUM_LISTEN=0.0.0.0:3000 NIMSUM_DATABASE=/data/nimsum.db
VOLUME /data
EXPOSE 3000
ENTRYPOINT ["nimsum"]
