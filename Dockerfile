FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/parlour \
    && /opt/parlour/bin/pip install --no-cache-dir \
        --constraint /source/requirements/constraints.txt "/source[cluster]"

FROM python:3.13-slim
COPY --from=build /opt/parlour /opt/parlour
RUN useradd --system --uid 1000 parlour && install -d -o parlour /data
USER parlour
ENV PATH="/opt/parlour/bin:$PATH" PARLOUR_DATA=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=3s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["parlour"]
CMD ["serve"]
