// Chooses the build that this browser can run, or says that it can run none. Written in ES5.
// deno-lint-ignore-file no-var

(function (own) {
  var entry = own.getAttribute("data-entry");

  function supports(property, value) {
    return self.CSS && CSS.supports && CSS.supports(property, value);
  }

  function run(src, type) {
    var script = document.createElement("script");
    script.type = type;
    script.src = src;
    return document.head.appendChild(script);
  }

  function runLegacy() {
    var legacy = own.getAttribute("data-legacy");
    var waiting = 0;

    function waitFor(element) {
      waiting++;
      element.onload = function () {
        if (!--waiting) run(entry.replace("assets/", legacy), "module");
      };
    }

    document.querySelectorAll("link[rel=stylesheet]").forEach(function (original) {
      var link = original.cloneNode();
      link.href = original.getAttribute("href").replace("assets/", legacy);
      waitFor(link);
      original.replaceWith(link);
    });
    waitFor(run(legacy + "layer.js", ""));
  }

  var modern = supports("container-type", "size") && CSS.supports("selector(:has(a))");
  // Chromium has these from 68. Safari has them from 14.1, with the gaps that only Chromium can be lent.
  var mendable = self.ResizeObserver && supports("overflow", "hidden auto") &&
    (self.CSSUnitValue || supports("inset", "0"));
  if (modern) run(entry, "module");
  else if (mendable) runLegacy();
  else document.getElementById("too-old").removeAttribute("hidden");
})(document.getElementById("start"));
