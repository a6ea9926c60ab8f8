<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  {% for page in pages %}
  {% for language in Language::ALL %}
  <url><loc>{{ page.address(site, language) }}</loc></url>
  {% endfor %}
  {% endfor %}
</urlset>
