FROM rust:1.95-bookworm AS build
WORKDIR /build
COPY . .
RUN cargo build --profile dist --locked
RUN deploy/notices >NOTICES

FROM debian:bookworm-slim
# The certificates are for PostgreSQL over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /build/target/dist/nimsum /usr/local/bin/
COPY --from=build /build/NOTICES /build/LICENSE-* /usr/share/doc/nimsum/
RUN install -d -o 10001 -g 10001 /data
USER 10001:10001
ENV NIMSUM_LISTEN=0.0.0.0:3000 NIMSUM_DATABASE=/data/nimsum.db
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=8s --start-period=30s CMD ["nimsum", "healthcheck"]
ENTRYPOINT ["nimsum"]
