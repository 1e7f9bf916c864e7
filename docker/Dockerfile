# From the repository's root: docker build --file docker/Dockerfile --tag stridecoach .
FROM python:3.10-bookworm AS build
ENV PATH=/opt/stridecoach/bin:$PATH \
    STRIDECOACH_CACHE=/opt/stridecoach/models \
    HF_HOME=/opt/stridecoach/encoder
WORKDIR /source
COPY . .
RUN python -m venv /opt/stridecoach \
    && pip install --no-cache-dir --constraint requirements.lock .
WORKDIR /
RUN stridecoach train && chmod -R a+rX /opt/stridecoach

FROM python:3.10-slim-bookworm
ENV PATH=/opt/stridecoach/bin:$PATH \
    STRIDECOACH_CACHE=/opt/stridecoach/models \
    HF_HOME=/opt/stridecoach/encoder \
    HF_HUB_OFFLINE=1 \
    STRIDECOACH_HOME=/data
RUN useradd --uid 10001 --create-home stridecoach \
    && install --directory --owner stridecoach --mode 700 /data /backups
COPY --from=build /opt/stridecoach /opt/stridecoach
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
ENTRYPOINT ["stridecoach"]
CMD ["serve", "--host", "0.0.0.0"]
