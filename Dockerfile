FROM rust:1.95-bookworm AS build
WORKDIR /build
COPY deploy/requirements.txt .
RUN apt-get update && apt-get install -y --no-install-recommends python3-pip \
 && pip install --break-system-packages -r requirements.txt \
 && rustup target add "$(uname -m)-unknown-linux-musl"
COPY . .
# A copy that was made on Windows may have its line endings.
RUN grep -rlI "$(printf '\r')" Cargo.* build deploy locales src static templates | xargs -r sed -i 's/\r$//'
RUN bash deploy/release "$(uname -m)-unknown-linux-musl"
RUN mkdir -p out/data && tar -xzf target/archives/*.tar.gz -C out --strip-components 1

FROM scratch
COPY --from=build /build/out/nimsum /usr/local/bin/
COPY --from=build /build/out/NOTICES /build/out/LICENSE-* /usr/share/doc/nimsum/
# The certificates are for PostgreSQL over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=10001:10001 /build/out/data /data
USER 10001:10001
ENV PATH=/usr/local/bin NIMSUM_EVERY_ADDRESS=1 NIMSUM_DATABASE=/data/nimsum.db
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=8s --start-period=30s CMD ["nimsum", "healthcheck"]
ENTRYPOINT ["nimsum"]
CMD ["serve"]
