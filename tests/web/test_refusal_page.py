from tests.web.test_access import audit

__all__ = ["audit"]


def test_a_missing_page_is_accessible_and_leads_home(page, site, audit):
    page.goto(f"{site}keeper./x")
    audit(page, "missing page")
    page.get_by_role("link", name="Go to the home page").click()
    page.wait_for_url(site)
