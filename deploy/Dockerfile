# From the top of the checkout: docker build -f deploy/Dockerfile -t strikezone-server .
FROM debian:12-slim AS build
COPY . /src
RUN /src/run package server

FROM debian:12-slim
COPY --from=build /src/build/packages/strikezone-server_*.deb /tmp/
RUN apt-get update \
    && apt-get install -y --no-install-recommends /tmp/strikezone-server_*.deb \
    && rm -rf /tmp/*.deb /var/lib/apt/lists/* \
    && install -d -o 10001 -g 10001 -m 0700 /data
USER 10001:10001
ENV STRIKEZONE_DATA_DIR=/data
VOLUME /data
EXPOSE 7477/udp
HEALTHCHECK CMD ["strikezone-server", "admin", "status"]
ENTRYPOINT ["strikezone-server"]
